import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { browserUrl } from '../browser.ts';
import { onCleanup } from '../cleanup.ts';

/**
 * The proxy through which a browser reaches everything. It passes on only what is for the site, so nothing leaves
 * loopback, and pages run under a name that is not `localhost`, as they do on a LAN. Gives its port.
 */
export async function startGate(site: { url: string }): Promise<number> {
  const { host, port } = new URL(browserUrl(site));
  const sockets = new Set();
  const gate = createServer((request, response) => {
    const url = new URL(request.url, 'http://refused');
    if (url.host !== host) return response.writeHead(403).end();
    const { method, headers } = request;
    const onward = forward(
      { host: '127.0.0.1', port, path: url.pathname + url.search, method, headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  gate.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  gate.on('connect', (request, socket) => {
    if (request.url !== host) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const onward = connect(Number(port), '127.0.0.1').on('error', () => socket.destroy());
    socket.on('close', () => onward.destroy()).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(onward).pipe(socket);
  });
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => gate.close() && sockets.forEach((socket) => socket.destroy()));
  return gate.address().port;
}
