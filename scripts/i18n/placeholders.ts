import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

interface Use {
  name: string;
  /** False where the value only chooses a branch, which another language may not need. */
  isShown: boolean;
}

function usesIn(tokens: CompiledMessage, plural?: string): Use[] {
  return tokens.flatMap((token): Use[] => {
    if (typeof token === 'string') return token === '#' && plural ? [{ name: plural, isShown: true }] : [];
    const [name, type, branches] = token;
    if (type !== 'plural' && type !== 'selectordinal' && type !== 'select') {
      if (type && !['number', 'date', 'time'].includes(type)) throw new Error(`"${type}" is no format`);
      return [{ name, isShown: true }];
    }
    if (typeof branches !== 'object' || !branches || !('other' in branches))
      throw new Error(`{${name}} lacks "other"`);
    const inner = Object.values(branches).flatMap((branch) =>
      Array.isArray(branch) ? usesIn(branch, type === 'select' ? undefined : name) : [],
    );
    return [{ name, isShown: false }, ...inner];
  });
}

/** A translation shows every value that the English shows, and uses none that it is not given. */
export function placeholderFault(english: string, translation: string): string | undefined {
  try {
    const given = usesIn(compileMessageOrThrow(english));
    const used = usesIn(compileMessageOrThrow(translation));
    const unknown = used.find(({ name }) => !given.some((use) => use.name === name));
    if (unknown) return `unknown placeholder {${unknown.name}}`;
    const lost = given.find(
      ({ name, isShown }) => isShown && !used.some((use) => use.name === name && use.isShown),
    );
    return lost && `lost placeholder {${lost.name}}`;
  } catch (error) {
    return `bad syntax (${String(error).split('\n')[0] ?? ''})`;
  }
}
