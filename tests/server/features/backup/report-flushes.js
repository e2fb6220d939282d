// Preloaded into a command, it prints each flush and rename on standard error once that has finished.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { fsync } = fs;
const { open, rename } = fs.promises;
const reportFlush = (fd) =>
  console.error(fs.fstatSync(fd).isDirectory() ? 'flush folder' : `flush ${fs.fstatSync(fd).size}`);

fs.fsync = (fd, done) =>
  fsync(fd, (error) => {
    reportFlush(fd);
    done(process.env.FLUSH_FAILS ? Object.assign(new Error('EIO'), { syscall: 'fsync' }) : error);
  });
fs.promises.rename = (...args) => rename(...args).then(() => console.error('rename'));
fs.promises.open = async (...args) => {
  const handle = await open(...args);
  const sync = handle.sync.bind(handle);
  return Object.assign(handle, { sync: () => sync().then(() => reportFlush(handle.fd)) });
};
syncBuiltinESMExports();
