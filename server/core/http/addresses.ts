import type { NetworkInterfaceInfo } from 'node:os';
import type { SiteAddresses } from '../../../shared/protocol/site.ts';
import { isLoopback } from '../../../shared/protocol/loopback.ts';
import type { Config } from '../base/config.ts';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Containers, virtual machines and VPNs have addresses too, but no phone in the room can reach them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt|tailscale)|vEthernet|VirtualBox|VMware/i;
/** Windows calls such an adapter "Ethernet 2". Its maker shows in its hardware address: VirtualBox, VMware, Hyper-V, Parallels, Docker. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42):/i;
const VIRTUALBOX_NETWORK = '192.168.56.';
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

function doubtAbout(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL.test(name) || VIRTUAL_MAC.test(mac) || address.startsWith(VIRTUALBOX_NETWORK);
  // A computer is the first of its network only if it has made that network itself.
  return (isVirtual ? 4 : 0) + (PRIVATE.test(address) ? 0 : 2) + (address.endsWith('.1') ? 1 : 0);
}

/** The likeliest first; none unless the server listens on all of the machine's own interfaces. */
export function lanAddresses({ host, isInContainer }: Config, interfaces: Interfaces): string[] {
  if (isInContainer) return [];
  if (host !== undefined && host !== '0.0.0.0' && host !== '::') return [];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map((info) => ({ address: info.address, doubt: doubtAbout(name, info) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Where links that are meant for other people start, given the origin that a request came to. */
export function siteAddresses(config: Config, interfaces: Interfaces, requestOrigin: string): SiteAddresses {
  const { publicOrigin, basePath } = config;
  if (publicOrigin !== undefined) return { url: publicOrigin + basePath, isFixed: true, others: [] };
  const asked = new URL(basePath, URL.canParse(requestOrigin) ? requestOrigin : 'http://localhost');
  const [url = asked.href, ...others] = (
    isLoopback(asked.hostname) ? lanAddresses(config, interfaces) : []
  ).map((hostname) => Object.assign(new URL(asked), { hostname }).href);
  return { url, isFixed: false, others };
}
