/** Whether a URL's `hostname` leads each computer to itself, and so is of no use in a link for another. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(hostname);
}
