import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { TARGETS } from '../../client/targets.ts';
import { DIST_URL } from '../support/processes.ts';

const { javascript, api } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const ASSETS = new URL('web/assets/', DIST_URL);

const SUPPLIED = ['.at('];
const TESTED_FOR = [
  '.Segmenter(',
  '.moveBefore(',
  '.randomUUID(',
  '.setAppBadge(',
  '.share(',
  '.showModal(',
  'Symbol.dispose',
];
/** socket.io has a transport that we never choose. */
const UNUSED = [' TransformStream(', ' WebTransport(', 'new TransformStream', 'new WebTransport'];
const OUR_OWN = ['.adopt(', '.move(', '.or(', '.show(', '.storage(', '.take(', '.toArray(', '.use('];

function isEverywhere({ __compat }) {
  return Object.entries(TARGETS).every(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .some(({ version_added: added, version_removed: removed, flags, prefix }) => {
        return added && !removed && !flags && !prefix && parseFloat(added.replace('≤', '')) <= oldest;
      }),
  );
}

const membersOf = (owner) =>
  Object.entries(owner).filter(([name, member]) => /^[a-z]+$/i.test(name) && member.__compat);

/** The calls that an old target lacks, as they look in a script. A method counts if no target has one of its name. */
function missingCalls(): string[] {
  const owners = [...Object.entries(javascript.builtins), ...Object.entries(api)];
  const members = owners.flatMap(([owner, all]) =>
    membersOf(all).map(([name, member]) => ({ owner, name, member })),
  );
  const known = new Set(members.filter(({ member }) => isEverywhere(member)).map(({ name }) => name));
  const lacking = members.filter(({ member }) => !isEverywhere(member));
  const isCommon = (owner) =>
    owner in javascript.builtins ||
    /^(HTML\w*|Element|Document|Window|Navigator|Crypto|Canvas\w+)$/.test(owner);
  return [
    ...owners
      .filter(([, owner]) => owner.__compat && !isEverywhere(owner))
      .flatMap(([name]) => [`new ${name}`, ` ${name}(`]),
    ...lacking.map(({ owner, name }) => `${owner}.${name}`),
    ...lacking
      .filter(({ owner, name }) => isCommon(owner) && !known.has(name))
      .map(({ name }) => `.${name}(`),
  ];
}

function callsIn(script: string): Set<string> {
  const found = (pattern, write = (call) => call) =>
    [...script.matchAll(pattern)].map(([call]) => write(call));
  return new Set([
    ...found(/new [A-Z]\w+|\b[A-Z]\w+\.\w+/g),
    ...found(/\.\w+\(/g),
    ...found(/(?<![.\w$])\w+\(/g, (call) => ` ${call}`),
  ]);
}

const unsupportedIn = (script: string) => {
  const calls = callsIn(script);
  return [...new Set(missingCalls().filter((call) => calls.has(call)))].sort();
};

test('the check sees what an old browser lacks', () => {
  const script = 'a.at(-1);Object.hasOwn(a,b);structuredClone(a);a.flatMap(f);new Map';
  expect(unsupportedIn(script)).toEqual(
    expect.arrayContaining([' structuredClone(', '.at(', 'Object.hasOwn']),
  );
  expect(unsupportedIn('a.flatMap(f);new Map;Object.entries(a)')).toEqual([]);
});

test('the built scripts, libraries included, call nothing that an old target lacks', () => {
  // The page has a script of its own.
  const scripts = [
    ...readdirSync(ASSETS).filter((name) => name.endsWith('.js')),
    '../sw.js',
    '../index.html',
  ];
  const all = scripts.map((name) => readFileSync(new URL(name, ASSETS), 'utf8')).join('\n');
  const allowed = [...SUPPLIED, ...TESTED_FOR, ...UNUSED, ...OUR_OWN];
  expect(unsupportedIn(all).filter((call) => !allowed.includes(call))).toEqual([]);
});
