import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import proxyAddress from 'proxy-addr';

/** The eight groups of an IPv6 address. The URL parser spells it in one way, with no dotted part. */
function groupsOf(address: string): string[] {
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
}

/** What limits count as one address. An IPv6 subscriber has a whole /64, and may use a new address for each request. */
export function countedAddress(given: string): string {
  // Some proxies add the client's port, and a link-local address names its interface.
  const address = given.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').replace(/%.*/, '');
  if (!isIPv6(address)) return address;
  const groups = groupsOf(address);
  // A server that listens on both families sees an IPv4 client in this form.
  if (groups.slice(0, 6).join(':') === '0:0:0:0:0:ffff') {
    const numbers = groups.slice(6).map((group) => parseInt(group, 16));
    return numbers.flatMap((number) => [number >> 8, number & 0xff]).join('.');
  }
  return `${groups.slice(0, 4).join(':')}::/64`;
}

/** The address that a request or a connection is counted under. */
export function addressOf(request: IncomingMessage, trustProxy: number): string {
  // A connection that has already closed has no address.
  if (request.socket.remoteAddress === undefined) return '';
  return countedAddress(proxyAddress(request, (_, hop) => hop < trustProxy));
}
