import { signal, type ReadonlySignal } from '@preact/signals';
import { meantHash, meantPath } from '../../../shared/protocol/links.ts';

export interface Place {
  /** The path's parts, after the site's base. */
  parts: string[];
  query: URLSearchParams;
  hash: string;
}

export interface Router {
  place: ReadonlySignal<Place>;
  /** `to` is relative to the site's base. */
  go: (to: string, how?: { replace: boolean }) => void;
  /** Goes to the match of an answer. */
  openMatch: (answer: { match: { id: string } }, how?: { replace: boolean }) => void;
}

/** `sitting` marks the history's entries as one pupil's. For anyone else, those lead to the home page. */
export function createRouter(basePath: string, sitting: string | null): Router {
  function here(): Place {
    if (history.state !== sitting)
      history.replaceState(sitting, '', history.state ? basePath : location.href);
    const path = location.pathname.slice(basePath.length);
    return {
      parts: (meantPath(path) ?? path).split('/').filter(Boolean),
      query: new URLSearchParams(location.search),
      hash: meantHash(location.hash.slice(1)),
    };
  }
  const place = signal(here());

  const go: Router['go'] = (to, how) => {
    history[how?.replace ? 'replaceState' : 'pushState'](sitting, '', new URL(to, document.baseURI));
    place.value = here();
  };

  addEventListener('popstate', () => (place.value = here()));
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link?.href.startsWith(document.baseURI) || link.target || wantsNewTab || event.defaultPrevented)
      return;
    if (link.hasAttribute('download')) return;
    event.preventDefault();
    go(link.href);
  });
  return { place, go, openMatch: ({ match }, how) => go(`m/${match.id}`, how) };
}
