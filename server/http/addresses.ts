import type { NetworkInterfaceInfo } from 'node:os';
import type { Config } from '../base/config.ts';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Containers, virtual machines and VPNs have addresses too, but no phone in the room can reach them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt|tailscale)|vEthernet|VirtualBox|VMware/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;

/** The likeliest first; none unless the server listens on all interfaces. */
export function lanAddresses({ host }: Config, interfaces: Interfaces): string[] {
  if (host !== undefined && host !== '0.0.0.0' && host !== '::') return [];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Where links that are meant for other people start, given the origin that a request came to. */
export function shareUrl(config: Config, interfaces: Interfaces, requestOrigin: string): string {
  if (config.publicOrigin !== undefined) return config.publicOrigin + config.basePath;
  const url = new URL(config.basePath, URL.canParse(requestOrigin) ? requestOrigin : 'http://localhost');
  const [lan] = lanAddresses(config, interfaces);
  if (lan !== undefined && LOOPBACK.test(url.hostname)) url.hostname = lan;
  return url.href;
}
