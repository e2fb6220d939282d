// Preloaded into a server: kills it at the instant it would send the ack of the guess 9876.
import { Socket } from 'node:net';

const { write } = Socket.prototype;

Socket.prototype.write = function (chunk, ...rest) {
  if (/"ok":true.*"guess":"9876"/.test(String(chunk))) process.kill(process.pid, 'SIGKILL');
  return write.call(this, chunk, ...rest);
};
