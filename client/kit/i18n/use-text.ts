import { useDevice } from '../device/device.ts';
import { translate, type Translations } from './catalogue.ts';
import type { Language } from './languages.ts';

export interface Translator {
  (message: Translations): string;
  <Values extends unknown[]>(message: Translations<(...values: Values) => string>, ...values: Values): string;
}

export function translator(language: Language): Translator {
  return (message: Translations<string | ((...values: unknown[]) => string)>, ...values: unknown[]) => {
    const translated = translate(message, language);
    return typeof translated === 'string' ? translated : translated(...values);
  };
}

export function useLanguage(): Language {
  return useDevice().language.value;
}

/** `t(MESSAGES.play)`, or `t(MESSAGES.triesLeft, 3)` for a template. */
export function useText(): Translator {
  return translator(useLanguage());
}
