// `npm run messages` updates the catalogues of the current folder and lists what is left to do.
// A tag, such as `es`, starts a catalogue. `--check` changes nothing. `--template FILE` writes only a `.pot`.
import { appendFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { catalogueFaults, LOCALES, sourceMessages, template, updateCatalogues } from './catalogues.ts';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, template: { type: 'string' } },
  allowPositionals: true,
});
const source = sourceMessages('.');

if (values.template !== undefined) {
  writeFileSync(values.template, template(source));
  process.exit();
}

if (!values.check) {
  for (const tag of Intl.getCanonicalLocales(positionals)) appendFileSync(`${LOCALES}/${tag}.po`, '');
  updateCatalogues('.', source);
}

const faults = catalogueFaults('.', source);
for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  if (values.check) console.error('Run "npm run messages", and fill in each empty msgstr.');
  process.exitCode = 1;
}
