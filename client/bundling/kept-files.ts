import type { Rolldown } from 'vite';
import type { KeptFile } from '../../shared/protocol/offline.ts';
import { wordsIn } from '../../scripts/i18n/vite-plugin.ts';

/** What works with no network, besides the first download: these modules, and all that they import. */
const OFFLINE_MODULES = [
  /\/client\/games\//,
  /\/features\/site\/(offline|local|help|about)-page\.tsx$/,
  /\/features\/bots\/[\w-]+-page\.tsx$/,
];

/** The files that the service worker is to keep. */
export function keptFiles(bundle: Rolldown.OutputBundle): KeptFile[] {
  const outputs = Object.values(bundle);
  const chunks = outputs.filter((output) => output.type === 'chunk');
  const wanted = new Set(
    chunks.filter(
      ({ isEntry, moduleIds }) =>
        isEntry || moduleIds.some((id) => OFFLINE_MODULES.some((pattern) => pattern.test(id))),
    ),
  );
  for (const { imports } of wanted)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) wanted.add(chunk);

  const styles = new Set([...wanted].flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]));
  const isStarted = (file: string): boolean =>
    [...wanted].some(({ code }) => code.includes(file.replace('assets/', '')));
  // Web Workers are assets, and so are fonts. The one from a package has only the rarer letters.
  const assets = outputs
    .filter((output) => output.type === 'asset')
    .filter(({ fileName, originalFileNames }) =>
      fileName.endsWith('.js')
        ? isStarted(fileName)
        : fileName.endsWith('.woff2') && !originalFileNames.some((name) => name.includes('node_modules')),
    );

  return [
    ...[...wanted].map(({ fileName, isEntry }) => ({ url: fileName, ...(isEntry && { isEntry }) })),
    ...[...styles, ...assets.map(({ fileName }) => fileName), 'icon.svg'].map((url) => ({ url })),
    ...chunks.flatMap((chunk) => {
      const words = wordsIn(chunk);
      return words ? { url: chunk.fileName, language: words.tag } : [];
    }),
  ];
}
