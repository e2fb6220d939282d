import { setupI18n, type I18n, type Messages } from '@lingui/core';
// The browser's build replaces this with a table of what it compiled.
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { messageId, type Context, type Message, type Placeholders } from './message.ts';

type Value = string | number;
type NamesIn<Said> = Said extends Message<infer Name> ? Name : Placeholders<Said>;

/** Text that is not known at build time is in no catalogue, so a plain `string` is refused. */
export type Values<Said> = string extends Said
  ? [useALiteralOrMsg: never]
  : [NamesIn<Said>] extends [never]
    ? [context?: Context]
    : [values: Record<NamesIn<Said>, Value> & Context];

export type Translator = <Said extends string | Message<string>>(
  message: Said,
  ...values: NoInfer<Values<Said>>
) => string;

function formatter(locale: string, messages: Messages): I18n {
  return setupI18n({ locale, messages: { [locale]: messages } }).setMessagesCompiler(compileMessage);
}

/** Lingui decodes `\x41` in what it returns, even where that is part of somebody's name. */
function keepBackslashes([name, value]: [string, unknown]): [string, unknown] {
  return [name, typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value];
}

/** What `messages` lacks is said in English, with English plurals. */
export function translator(language: string, messages: Messages): Translator {
  const [own, english] = [formatter(language, messages), formatter('en', {})];
  return (said: string | Message<string>, values: Context = {}) => {
    if (typeof said !== 'string' && said.isVerbatim) return said.text;
    const message = typeof said === 'string' ? { text: said, context: values.context } : said;
    const id = messageId(message);
    const kept = Object.fromEntries(Object.entries(values).map(keepBackslashes));
    return id in messages ? own.t(id, kept) : english.t(message.text, kept);
  };
}
