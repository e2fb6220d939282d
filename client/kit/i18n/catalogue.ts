import type { Language } from './languages.ts';

/** One message in every language, so that a missing translation fails the type check. */
export type Translations<T = string> = readonly [en: T, simplified: T, traditional: T];

export function translate<T>(message: Translations<T>, language: Language): T {
  return message[language === 'en' ? 0 : language === 'zh-Hans' ? 1 : 2];
}

/** A fixed message. */
export function text(en: string, simplified: string, traditional: string): Translations {
  return [en, simplified, traditional];
}

/** A message with values in it. The English form declares their types for all three. */
export function template<Values extends unknown[]>(
  en: (...values: Values) => string,
  simplified: (...values: NoInfer<Values>) => string,
  traditional: (...values: NoInfer<Values>) => string,
): Translations<(...values: Values) => string> {
  return [en, simplified, traditional];
}
