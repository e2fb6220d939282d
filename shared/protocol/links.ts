import { CODE_LENGTH } from './codes.ts';
import { findPage } from './pages.ts';

/** What a path or a typed code may hold. `cleanCode` removes the spaces, dashes and invisible characters. */
const PATH = /^[\w/\s\p{Pd}\p{Cf}−ー]*/u;
/** A space ends a link, unless it stands inside a code. */
const WORD_AND_MORE = new RegExp(`^(.*/[^/\\s]{${CODE_LENGTH},})\\s.*$`, 'su');

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The page that a path means, without what a chat app took for part of the link, such as a full stop or the rest of
 * a Chinese sentence. It is `undefined` if that is no page. Neither path starts with a slash.
 */
export function meantPath(path: string): string | undefined {
  const typed = decoded(path).normalize('NFKC');
  // Such as `.well-known`, which is not the home page with a full stop.
  if (/^\.\w/.test(typed)) return undefined;
  const [start = ''] = PATH.exec(typed) ?? [];
  const parts = start.replace(WORD_AND_MORE, '$1').trim().split('/').filter(Boolean);
  return findPage(parts) && parts.map(encodeURIComponent).join('/');
}

/** The code after a link's `#`, without what follows the link. */
export function meantHash(hash: string): string {
  return /^[\w-]+/.exec(hash)?.[0] ?? hash;
}

/** The page of a link anywhere in a pasted message, relative to the site's base, whatever its host and base path. */
export function linkedPage(message: string): string | undefined {
  for (const { index } of message.matchAll(/\//g)) {
    const rest = message.slice(index + 1);
    const path = meantPath(rest);
    if (!path) continue;
    const [, query = '', hash = ''] = /^[\w/-]*(\?[\w=&-]*)?(#[\w-]+)?/.exec(rest) ?? [];
    return path + query + hash;
  }
  return undefined;
}

/** The code of an invitation to the site or of an admin link, given alone, in its link, or in the message around that. */
export function admissionIn(typed: string): string {
  return /#([\w-]{16,})/.exec(typed)?.[1] ?? typed.trim();
}
