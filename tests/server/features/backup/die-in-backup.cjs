// Preloaded into a server and its threads: it dies as by `kill -9` when a backup's first bytes have been written.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- `--require` reaches threads on every Node.
const fs = require('node:fs');

const write = fs.WriteStream.prototype._write;
fs.WriteStream.prototype._write = function (chunk, encoding, done) {
  const isBackup = String(this.path).endsWith('.partial');
  write.call(this, chunk, encoding, isBackup ? () => process.kill(process.pid, 'SIGKILL') : done);
};
