import { basename, dirname, join } from 'node:path';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { readCatalogue, readCatalogues } from '../../server/core/i18n/catalogues.ts';
import { extract } from './extract.ts';

const LANGUAGES = 'virtual:languages';
const COMPILER = '@lingui/message-utils/compileMessage';

/** Stands in for the ICU parser, which is several times the size of what it would parse. */
const LOOK_UP = `
export const compiled = Object.create(null);
export const compileMessage = (text) => compiled[text] ?? [text];`;

/** Plain text stays as it is. */
function compile(text: string): string | CompiledMessage {
  const tokens = compileMessageOrThrow(text);
  return tokens.length === 1 && tokens[0] === text ? text : tokens;
}

function compileAll(messages: [id: string, text: string][]): string {
  return JSON.stringify(Object.fromEntries(messages.map(([id, text]) => [id, compile(text)])));
}

function listLanguages(dir: string): string {
  const rows = readCatalogues(dir).map(({ tag, name, browserTags }) => {
    const file = JSON.stringify(join(dir, `${tag}.po`));
    return `{ ...${JSON.stringify({ tag, name, browserTags })}, load: () => import(${file}) }`;
  });
  return `export default [${rows.join()}];`;
}

/** Compiles each catalogue into a chunk of its own, and each module's English into that module. */
export function catalogues(dir: string): Plugin {
  return {
    name: 'catalogues',
    enforce: 'pre',
    resolveId: (id) => (id === LANGUAGES || id === COMPILER ? `\0${id}` : null),
    load(id) {
      if (id === `\0${LANGUAGES}`) return listLanguages(dir);
      if (id === `\0${COMPILER}`) return LOOK_UP;
      if (!id.endsWith('.po')) return null;
      const { messages } = readCatalogue(dirname(id), basename(id, '.po'));
      return { code: `export default ${compileAll(Object.entries(messages))};`, moduleType: 'js' };
    },
    transform(code, id) {
      if (!/\.tsx?$/.test(id)) return null;
      const texts = extract(id, code)
        .messages.map(({ text }) => text)
        .filter((text) => compile(text) !== text);
      if (texts.length === 0) return null;
      const own = compileAll(texts.map((text) => [text, text]));
      return {
        code: `${code}\nimport { compiled as __compiled } from '${COMPILER}';\nObject.assign(__compiled, ${own});`,
        map: null,
      };
    },
  };
}
