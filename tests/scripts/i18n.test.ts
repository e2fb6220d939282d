import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  catalogueFaults,
  sourceMessages,
  template,
  updateCatalogues,
} from '../../scripts/i18n/catalogues.ts';
import { onCleanup } from '../support/cleanup.ts';

const entry = (english: string, spanish: string) => `msgid "${english}"\nmsgstr "${spanish}"\n\n`;

function project(code: string, catalogue: string) {
  const root = mkdtempSync(join(tmpdir(), 'duelhall-words-'));
  onCleanup(() => rmSync(root, { recursive: true }));
  for (const dir of ['client/locales', 'server', 'shared']) mkdirSync(join(root, dir), { recursive: true });
  writeFileSync(join(root, 'client/page.tsx'), code);
  writeFileSync(join(root, 'client/locales/es.po'), catalogue);
  return root;
}

test.each([
  ['missing: Lost', "() => t(won ? 'Won' : 'Lost')", entry('Won', 'Ganada')],
  ['missing: [a replay] Play', "msg('Play', { context: 'a replay' })", ''],
  ['unused: Won', '', entry('Won', 'Ganada')],
  ['listed twice', "msg('Won')", entry('Won', 'Ganada').repeat(2)],
  ['lost placeholder {name}', "msg('{name} wins')", entry('{name} wins', 'Gana')],
  ['unknown placeholder {nombre}', "msg('{name} wins')", entry('{name} wins', 'Gana {nombre}')],
  ['bad syntax', "msg('{name} wins')", entry('{name} wins', 'Gana {name')],
  ['A message is a quoted string', '() => t(`${name} wins`)', ''],
  ['Use msg', "t('Won')", entry('Won', 'Ganada')],
])('the check says "%s"', (fault, code, catalogue) => {
  const root = project(code, catalogue);
  expect(catalogueFaults(root, sourceMessages(root))).toEqual([expect.stringContaining(fault)]);
});

test('an update keeps translations, adds and drops messages, and sorts them', () => {
  const root = project("msg('Won'); msg('Lost');", entry('Won', 'Ganada') + entry('Gone', 'Fuera'));
  updateCatalogues(root, sourceMessages(root));
  const [, ...entries] = readFileSync(join(root, 'client/locales/es.po'), 'utf8').trim().split('\n\n');
  expect(entries).toEqual([entry('Lost', '').trim(), entry('Won', 'Ganada').trim()]);
});

test('a template says where a message is used, and a catalogue made from it drops that', () => {
  const root = project("msg('Play', { context: 'a replay' })", '');
  const pot = template(sourceMessages(root));
  expect(pot).toContain(`#: client/page.tsx\nmsgctxt "a replay"\n${entry('Play', '').trim()}`);
  const file = join(root, 'client/locales/es.po');
  writeFileSync(file, pot.replace(entry('Play', '').trim(), entry('Play', 'Reproducir')));
  updateCatalogues(root, sourceMessages(root));
  expect(catalogueFaults(root, sourceMessages(root))).toEqual([]);
  expect(readFileSync(file, 'utf8')).not.toContain('#:');
});
