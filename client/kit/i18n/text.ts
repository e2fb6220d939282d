import type { Messages } from '@lingui/core';
import { signal } from '@preact/signals';
import { ENGLISH } from '../../../shared/i18n/languages.ts';
import { translator, type Translator } from '../../../shared/i18n/translator.ts';

export { msg, type Message } from '../../../shared/i18n/message.ts';

/** A signal, so that whatever said something is drawn again when the language changes. */
const spoken = signal({ tag: ENGLISH.tag, translate: translator(ENGLISH.tag, {}) });

/** Says an English message in the page's language. */
export const t: Translator = (message, ...values) => spoken.value.translate(message, ...values);

export const currentLanguage = (): string => spoken.value.tag;

export function speak(tag: string, messages: Messages): void {
  spoken.value = { tag, translate: translator(tag, messages) };
}
