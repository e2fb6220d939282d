import { ENGLISH, preferredLanguage } from '../../../shared/i18n/languages.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import { nameIn } from '../../../shared/i18n/name-in.ts';
import { translator, type Translator, type Values } from '../../../shared/i18n/translator.ts';
import { LOCALES_DIR, readCatalogues } from './catalogues.ts';

const CATALOGUES = [{ ...ENGLISH, messages: {} }, ...readCatalogues(LOCALES_DIR)];
const TRANSLATORS = new Map(CATALOGUES.map(({ tag, messages }) => [tag, translator(tag, messages)]));
const english = translator(ENGLISH.tag, {});

export const LANGUAGE_TAGS = [...TRANSLATORS.keys()];

/** The first of these tags, such as `zh-TW`, that has a catalogue, or else `en`. */
export const languageFor = (wanted: readonly string[]): string => preferredLanguage(CATALOGUES, wanted);

export const translatorFor = (wanted: string): Translator =>
  TRANSLATORS.get(languageFor([wanted])) ?? english;

export const nameFor = (names: Record<string, string>, wanted: string): string =>
  nameIn(names, languageFor([wanted]), CATALOGUES);

/** A chat app's crawler does not say which language its readers have, so previews are in two. */
export function bilingual<Said extends Message<string>>(
  gap: string,
  message: Said,
  ...values: NoInfer<Values<Said>>
): string {
  return [english, translatorFor('zh-Hans')].map((t) => t(message, ...values)).join(gap);
}
