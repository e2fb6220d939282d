/** Reads a site's address as people type it. Without a scheme, `localhost:3000` would parse as one. */
export function siteAddress(typed: string): URL {
  const text = typed.trim();
  try {
    const url = new URL(text.includes('://') ? text : `http://${text}`);
    if (/^(http|ws)s?:$/.test(url.protocol)) return url;
  } catch {
    // Said below, with the cause.
  }
  throw new TypeError(`url must look like http://localhost:3000, not ${JSON.stringify(typed)}.`);
}
