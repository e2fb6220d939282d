import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { readCatalogue, readCatalogues } from '../../server/core/i18n/catalogues.ts';
import { messageId } from '../../shared/i18n/message.ts';
import { extract } from './extract.ts';

const LANGUAGES = 'virtual:languages';
const PART = /virtual:words\/(.+)\.(first|rest)$/;
const WORDS = '__WORDS__';
const COMPILER = '@lingui/message-utils/compileMessage';

/** Stands in for the ICU parser, which is several times the size of what it would parse. */
const LOOK_UP = `
export const compiled = Object.create(null);
export const compileMessage = (text) => compiled[text] ?? [text];`;

/** Which catalogue a chunk holds a part of, if any. */
export function wordsIn(chunk: { facadeModuleId: string | null }): { tag: string; part: string } | undefined {
  const [, tag, part] = PART.exec(chunk.facadeModuleId ?? '') ?? [];
  return tag && part ? { tag, part } : undefined;
}

/** Plain text stays as it is. */
function compile(text: string): string | CompiledMessage {
  const tokens = compileMessageOrThrow(text);
  return tokens.length === 1 && tokens[0] === text ? text : tokens;
}

function compileAll(messages: [id: string, text: string][]): string {
  return JSON.stringify(Object.fromEntries(messages.map(([id, text]) => [id, compile(text)])));
}

function listLanguages(dir: string): string {
  const rows = readCatalogues(dir).map(
    ({ tag, name, browserTags }) =>
      `{ ...${JSON.stringify({ tag, name, browserTags })}, load: () => import('virtual:words/${tag}.first') }`,
  );
  return `export default [${rows.join()}];`;
}

/**
 * Compiles each module's English into that module, and each catalogue into two chunks: the words of the script that
 * every page starts with, and the rest.
 */
export function catalogues(dir: string): Plugin {
  const idsByModule = new Map<string, string[]>();
  const translations = (tag: string): [string, string][] => Object.entries(readCatalogue(dir, tag).messages);

  return {
    name: 'catalogues',
    enforce: 'pre',
    resolveId: (id) => (id === LANGUAGES || id === COMPILER || PART.test(id) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${LANGUAGES}`) return listLanguages(dir);
      if (id === `\0${COMPILER}`) return LOOK_UP;
      const [, tag, part] = PART.exec(id) ?? [];
      if (!tag) return null;
      // Which words come first is known only once the chunks are, and the development server makes none.
      const words = `export default ${this.environment.mode === 'build' ? WORDS : compileAll(translations(tag))};`;
      // Only the first part names the rest, so that a language adds little to everybody else's download.
      return part === 'first'
        ? `${words} export const rest = () => import('virtual:words/${tag}.rest');`
        : words;
    },
    transform(code, id) {
      if (!/\.tsx?$/.test(id)) return null;
      const { messages } = extract(id, code);
      idsByModule.set(id, messages.map(messageId));
      const texts = messages.map(({ text }) => text).filter((text) => compile(text) !== text);
      if (texts.length === 0) return null;
      const own = compileAll(texts.map((text) => [text, text]));
      return {
        code: `${code}\nimport { compiled as __compiled } from '${COMPILER}';\nObject.assign(__compiled, ${own});`,
        map: null,
      };
    },
    renderChunk(code, chunk, _options, { chunks }) {
      const { tag, part } = wordsIn(chunk) ?? {};
      if (!tag) return null;
      const entry = Object.values(chunks).find(({ isEntry }) => isEntry);
      const atStart = new Set(entry && [entry.fileName]);
      for (const file of atStart) chunks[file]?.imports.forEach((imported) => atStart.add(imported));
      const first = new Set(
        [...atStart]
          .flatMap((file) => chunks[file]?.moduleIds ?? [])
          .flatMap((id) => idsByModule.get(id) ?? []),
      );
      const own = translations(tag).filter(([id]) => first.has(id) === (part === 'first'));
      return code.replace(WORDS, () => compileAll(own));
    },
  };
}
