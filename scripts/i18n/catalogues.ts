import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import PO from 'pofile';
import { catalogueTags } from '../../server/core/i18n/catalogues.ts';
import { entryId, parseCatalogue } from '../../shared/i18n/catalogue.ts';
import { messageId, type Message } from '../../shared/i18n/message.ts';
import { extract, type Extracted } from './extract.ts';
import { placeholderFault } from './placeholders.ts';

export const LOCALES = 'client/locales';
const SOURCES = ['client', 'server', 'shared'];

/** By code unit, which is the same on every machine. */
function byText(left: Message, right: Message): number {
  const key = ({ text, context = '' }: Message): string => `${text}\0${context}`;
  return key(left) < key(right) ? -1 : 1;
}

interface Source extends Extracted {
  /** The files that use a message, by its id */
  files: Map<string, string[]>;
}

const ENCODING = { 'Content-Type': 'text/plain; charset=UTF-8', 'Content-Transfer-Encoding': '8bit' };

/** Every message of the source, once, in the catalogues' order. */
export function sourceMessages(root: string): Source {
  const found = SOURCES.flatMap((dir) =>
    readdirSync(join(root, dir), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((name) => join(dir, name))
      .map((file) => ({ file, ...extract(file, readFileSync(join(root, file), 'utf8')) })),
  );
  const byId = new Map(found.flatMap(({ messages }) => messages).map((each) => [messageId(each), each]));
  const files = new Map<string, string[]>();
  for (const { file, messages } of found)
    for (const id of new Set(messages.map(messageId))) files.set(id, [...(files.get(id) ?? []), file]);
  return { messages: [...byId.values()].sort(byText), faults: found.flatMap(({ faults }) => faults), files };
}

/** A `.pot` file, for `msginit`, `msgmerge` or Poedit. It says where each message is used. */
export function template({ messages, files }: Source): string {
  const po = new PO();
  po.headers = { 'Project-Id-Version': 'duelhall', 'MIME-Version': '1.0', ...ENCODING };
  po.items = messages.map((message) =>
    Object.assign(new PO.Item(), {
      msgid: message.text,
      msgctxt: message.context ?? null,
      references: files.get(messageId(message)) ?? [],
    }),
  );
  return po.toString();
}

/** Adds new messages and drops unused ones. It writes no dates or places, so that edits rarely collide. */
export function updateCatalogues(root: string, { messages }: Extracted): void {
  for (const tag of catalogueTags(join(root, LOCALES))) {
    const file = join(root, LOCALES, `${tag}.po`);
    const po = PO.parse(readFileSync(file, 'utf8'));
    const known = new Map(po.items.filter(({ msgstr }) => msgstr[0]).map((entry) => [entryId(entry), entry]));
    const headers = Object.entries(po.headers).filter(([name, value]) => value && !name.endsWith('-Date'));
    po.headers = { ...Object.fromEntries(headers), Language: tag, ...ENCODING };
    po.items = messages.map((message) =>
      Object.assign(known.get(messageId(message)) ?? new PO.Item(), {
        msgid: message.text,
        msgctxt: message.context ?? null,
        references: [],
        obsolete: false,
      }),
    );
    writeFileSync(file, po.toString());
  }
}

/** One line for each thing that keeps a catalogue from matching the source. */
export function catalogueFaults(root: string, { messages, faults }: Extracted): string[] {
  const used = new Set(messages.map(messageId));
  const inCatalogues = catalogueTags(join(root, LOCALES)).flatMap((tag) => {
    const file = `${LOCALES}/${tag}.po`;
    const text = readFileSync(join(root, file), 'utf8');
    const translations = parseCatalogue(tag, text).messages;
    const line = (fault: string | undefined, id: string): string[] =>
      fault ? [`${file}: ${fault}: ${id.replace(/(.*)\p{Cc}/u, '[$1] ')}`] : [];
    const ids = PO.parse(text).items.map(entryId);
    return [
      ...messages.flatMap((message) => {
        const id = messageId(message);
        const translation = translations[id];
        return line(translation ? placeholderFault(message.text, translation) : 'missing', id);
      }),
      ...ids.flatMap((id, index) =>
        line(used.has(id) ? (ids.indexOf(id) < index ? 'listed twice' : undefined) : 'unused', id),
      ),
    ];
  });
  return [...faults, ...inCatalogues];
}
