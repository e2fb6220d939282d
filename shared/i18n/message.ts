/** A message that is kept for later, such as in a table. `Name` is the names of its placeholders. */
export interface Message<Name extends string = never> {
  /** English, in ICU MessageFormat */
  readonly text: string;
  readonly context?: string;
  /** It is in no catalogue, and is said as it stands. */
  readonly isVerbatim?: boolean;
  /** Never set: it carries the names for the type check. */
  readonly placeholder?: Name;
}

/** Tells apart two messages that are alike in English alone. Translators see it. */
export interface Context {
  context?: string;
}

/** Every brace leads from text into a placeholder or back, a plural's branches being text. */
type IsTextAfter<Part, IsText> = Part extends `${string}}${infer Rest}`
  ? IsTextAfter<Rest, IsText extends true ? false : true>
  : IsText;

type FirstName<Part> = Part extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;

/** `'{name} has {count, plural, one {a try} other {# tries}}'` gives `'name' | 'count'`. */
export type Placeholders<Text, IsText = true> = Text extends `${infer Before}{${infer Rest}`
  ? IsTextAfter<Before, IsText> extends true
    ? FirstName<Rest> | Placeholders<Rest, false>
    : Placeholders<Rest>
  : never;

/** Marks English for the catalogues, where it cannot be translated yet. `t` takes the result. */
export function msg<Text extends string>(text: Text, { context }: Context = {}): Message<Placeholders<Text>> {
  return { text, context };
}

/** A message's key in a catalogue, as gettext joins it. */
export function messageId({ text, context }: Message<string>): string {
  return context ? `${context}\x04${text}` : text;
}
