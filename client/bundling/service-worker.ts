import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import type { KeptFile } from '../../shared/protocol/offline.ts';
import { keptFiles } from './kept-files.ts';

/** Builds `sw.js`, with the list of the files that it keeps. */
export function serviceWorker(): PluginOption {
  let files: KeptFile[] = [];
  return [
    { name: 'kept-files', writeBundle: (_options, bundle) => void (files = keptFiles(bundle)) },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      // The page registers the worker once it is ready, and the server gives the manifest the site's name.
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        // The list comes from what imports what, which names of files do not tell.
        globPatterns: [],
        manifestTransforms: [
          () => ({ manifest: files.map((file) => ({ ...file, revision: null, size: 0 })) }),
        ],
      },
    }),
  ];
}
