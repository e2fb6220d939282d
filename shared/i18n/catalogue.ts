import PO from 'pofile';
import type { Language } from './languages.ts';
import { messageId } from './message.ts';

export type Entry = InstanceType<typeof PO.Item>;

export interface Catalogue extends Language {
  /** By `messageId`. What is empty or marked as fuzzy is left out. */
  messages: Record<string, string>;
}

export const entryId = ({ msgid, msgctxt }: Entry): string => messageId({ text: msgid, context: msgctxt });

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}

/** Reads the text of `TAG.po`. */
export function parseCatalogue(tag: string, text: string): Catalogue {
  const { headers, items } = PO.parse(text);
  const translated = items.flatMap((entry): [string, string][] => {
    const [translation] = entry.msgstr;
    return translation && !entry.obsolete && !entry.flags.fuzzy ? [[entryId(entry), translation]] : [];
  });
  return {
    tag,
    name: ownName(tag),
    browserTags: headers['X-Browser-Tags']?.match(/[\w-]+/g) ?? [],
    messages: Object.fromEntries(translated),
  };
}
