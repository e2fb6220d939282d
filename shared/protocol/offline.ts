/** The page with nothing of a player, a match or the day in it, which a browser may keep. It names its build's script. */
export const SHELL_FILE = 'shell.html';

/** The one cache of the site at this address. Two sites on one origin each have their own. */
export const cacheName = (siteUrl: string): string => `duelhall:${new URL(siteUrl).pathname}`;

/** The server is away or busy, which says nothing about what it would serve. */
export const isOutage = ({ status }: { status: number }): boolean => status >= 500 || status === 429;

/** A file that the service worker keeps. The build lists them. */
export interface KeptFile {
  /** After the site's base */
  url: string;
  /** The script that the page starts with. Its name tells one build from another. */
  isEntry?: boolean;
  /** A catalogue, which is kept only for a visitor who reads that language. */
  language?: string;
}

/** What a page tells the service worker once it is ready. */
export interface KeepMessage {
  keepIn: string;
}
