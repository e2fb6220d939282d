import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { onCleanup } from './cleanup.ts';

/**
 * One origin on loopback, which browsers count as secure, in front of a server for each base path. For a server that is
 * away it answers 502, as a host's proxy does.
 */
export async function startFront(ports: Record<string, number>) {
  const sockets = new Set();
  const front = {
    url: '',
    ports,
    isCut: false,
    /** As a lost network does, to pages and service workers alike. */
    cut() {
      front.isCut = true;
      for (const socket of sockets) socket.destroy();
    },
  };
  const to = ({ url }) => ({
    host: '127.0.0.1',
    port: ports[Object.keys(ports).findLast((base) => url.startsWith(base))],
  });

  const server = createServer((request, response) => {
    const { url: path, method, headers } = request;
    const far = forward({ ...to(request), path, method, headers, agent: false }, (answer) =>
      answer
        .on('error', () => response.destroy())
        .pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    far.on('error', () =>
      response.headersSent
        ? response.destroy()
        : response.writeHead(502, { 'Content-Type': 'text/html' }).end('<h1>Bad Gateway</h1>'),
    );
    request.pipe(far);
  });
  server.on('connection', (socket) => (front.isCut ? socket.destroy() : sockets.add(socket)));
  server.on('upgrade', (request, socket) => {
    const far = connect(to(request));
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const [from, other] of [
      [socket, far],
      [far, socket],
    ])
      from
        .on('error', () => {})
        .on('close', () => other.destroy())
        .pipe(other);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => server.close() && front.cut());
  return Object.assign(front, { url: `http://127.0.0.1:${server.address().port}/` });
}
