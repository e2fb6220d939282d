import type { Server } from 'node:http';
import { countedAddress } from '../limits/address.ts';
import { Tally } from '../limits/tally.ts';

/** A school of 600: six for each browser's pages, five for its sockets, and some to spare. */
const TCP_PER_ADDRESS = 8000;

/** Keeps one address from using up the process's file handles. Not for use behind a proxy, whose address is everybody's. */
export function limitTcpConnections(server: Server, most = TCP_PER_ADDRESS): void {
  const open = new Tally();
  server.on('connection', (socket) => {
    const address = countedAddress(socket.remoteAddress ?? '');
    if (open.of(address) >= most) socket.destroy();
    else socket.once('close', open.add(address));
  });
}
