import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { catalogues } from '../scripts/i18n/vite-plugin.ts';
import { LOCALES_DIR, readCatalogues } from '../server/core/i18n/catalogues.ts';
import { headStart } from './bundling/head-start.ts';
import { requestTable } from './bundling/request-table.ts';
import { serviceWorker } from './bundling/service-worker.ts';
import { TARGETS } from './targets.ts';

/** Once here, so that the server never spends a move's time on it. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      const assets = join(dir, 'assets');
      for (const file of readdirSync(assets).map((name) => join(assets, name))) {
        const content = readFileSync(file);
        writeFileSync(`${file}.br`, brotliCompressSync(content));
        writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
      }
    },
  };
}

/** `skeleton` decomposes a name first, so the rows for characters that decompose, over half the table, never apply. */
function trimLookAlikes(): Plugin {
  return {
    name: 'trim-look-alikes',
    load(id) {
      if (!id.endsWith('/unhomoglyph/data.json')) return null;
      const table: unknown = JSON.parse(readFileSync(id, 'utf8'));
      const rows = Object.entries(table ?? {}).filter(([letter]) => letter.normalize('NFKD') === letter);
      return JSON.stringify(Object.fromEntries(rows));
    },
  };
}

const areIcons = (ids: readonly string[]): boolean =>
  ids.length > 0 && ids.every((id) => id.includes('/lucide-preact/'));

const server = `http://127.0.0.1:${process.env.PORT ?? 3001}`;

export default defineConfig({
  // Relative to the page's <base>, which the server sets from PUBLIC_URL.
  base: './',
  plugins: [
    catalogues(LOCALES_DIR),
    trimLookAlikes(),
    requestTable(),
    precompress(),
    headStart(readCatalogues(LOCALES_DIR)),
    serviceWorker(),
  ],
  // An export for each row would double the size of the table of look-alikes.
  json: { namedExports: false },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    target: Object.entries(TARGETS).map(([browser, version]) => `${browser}${version}`),
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // The first script names nearly every chunk, and neither a hash nor an icon's own name compresses.
      output: {
        chunkFileNames: ({ moduleIds }) => `assets/${areIcons(moduleIds) ? 'icon' : '[name]'}-[hash:7].js`,
      },
    },
  },
  server: { proxy: { '/api/': { target: server }, '/socket.io/': { target: server, ws: true } } },
});
