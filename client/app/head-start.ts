// Written into the page itself. It starts what takes round trips while the first script is still on its way.
import { ENGLISH, preferredLanguage, type Language } from '../../shared/i18n/languages.ts';
import { reloadWhenServed } from '../kit/device/reload.ts';
import { openStorage, storagePrefix } from '../kit/device/storage.ts';
import { postToken, TOKEN_KEY } from '../kit/shell/credentials.ts';

declare const FIRST_WORDS: (Language & { url: string })[];

const prefix = storagePrefix(new URL(document.baseURI).pathname);
const local = openStorage('localStorage', prefix);
const tab = openStorage('sessionStorage', prefix);

// A deploy may come between the page and its script, and the page would stay blank.
addEventListener(
  'error',
  ({ target }) => target instanceof HTMLScriptElement && target.type === 'module' && reloadWhenServed(tab),
  true,
);

const tag = preferredLanguage(
  [ENGLISH, ...FIRST_WORDS],
  [local.get('language') ?? '', ...navigator.languages],
);
const words = FIRST_WORDS.find((each) => each.tag === tag);
if (words) {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'modulepreload', href: words.url }),
  );
}

const socket = new WebSocket(`${document.baseURI.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
const messages: unknown[] = [];
socket.onmessage = ({ data }) => messages.push(data);

window.headStart = {
  connection: { socket, messages },
  cookie: (tab.get(TOKEN_KEY) ?? local.get(TOKEN_KEY)) === null ? postToken({}) : undefined,
};
