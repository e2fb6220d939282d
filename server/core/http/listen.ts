import type { Server } from 'node:http';
import { HostError } from '../base/errors.ts';

/** Gives the port, which matters when 0 asked for any. `setting` names it in an error. */
export function listen(
  server: Server,
  port: number,
  host: string | undefined,
  setting: string,
): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'EADDRINUSE')
        reject(
          new HostError(`Port ${port} is already in use. Stop what uses it, or set another ${setting}.`),
        );
      else if (code === 'EACCES')
        reject(new HostError(`This user may not listen on port ${port}. Set ${setting} above 1023.`));
      else
        reject(
          new HostError(`Cannot listen on HOST ${host ?? '(all interfaces)'}, port ${port}: ${message}`),
        );
    });
    // A whole class, or every client of a server that has just died, arrives at once.
    server.listen({ port, host, backlog: 4096 }, () => {
      const address = server.address();
      resolve(typeof address === 'object' && address ? address.port : port);
    });
  });
}
