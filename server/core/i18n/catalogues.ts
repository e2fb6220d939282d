import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseCatalogue, type Catalogue } from '../../../shared/i18n/catalogue.ts';

/** The build copies the folder, so that this path holds in `dist` too. */
export const LOCALES_DIR = fileURLToPath(new URL('../../../client/locales', import.meta.url));

export const catalogueTags = (dir: string): string[] =>
  readdirSync(dir)
    .filter((file) => file.endsWith('.po'))
    .map((file) => basename(file, '.po'))
    .sort();

export const readCatalogue = (dir: string, tag: string): Catalogue =>
  parseCatalogue(tag, readFileSync(join(dir, `${tag}.po`), 'utf8'));

export const readCatalogues = (dir: string): Catalogue[] =>
  catalogueTags(dir).map((tag) => readCatalogue(dir, tag));
