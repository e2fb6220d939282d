import { build, type Plugin } from 'vite';
import { wordsIn } from '../../scripts/i18n/vite-plugin.ts';
import type { Language } from '../../shared/i18n/languages.ts';

/** Writes app/head-start.ts into the page, with the address of each language's first words. */
export function headStart(languages: readonly Language[]): Plugin {
  let root = '';
  let target: string | string[] | false = false;
  return {
    name: 'head-start',
    apply: 'build',
    configResolved(config) {
      root = config.root;
      target = config.build.target;
    },
    async transformIndexHtml(html, { bundle = {} }) {
      const catalogues = Object.values(bundle).flatMap((output) => {
        const words = output.type === 'chunk' ? wordsIn(output) : undefined;
        const language = languages.find(({ tag }) => words?.part === 'first' && tag === words.tag);
        return language ? { tag: language.tag, browserTags: language.browserTags, url: output.fileName } : [];
      });
      const built = await build({
        root,
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: { FIRST_WORDS: JSON.stringify(catalogues) },
        build: {
          write: false,
          target,
          lib: { entry: 'app/head-start.ts', name: 'unused', formats: ['iife'] },
        },
      });
      const [result] = [built].flat();
      if (!result || !('output' in result)) throw new Error('The head start was not built.');
      // Before the styles, or it would wait for them.
      return html.replace('</title>', () => `</title>\n    <script>${result.output[0].code.trim()}</script>`);
    },
  };
}
