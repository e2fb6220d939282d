import { accept, refuse, type Decision, type Refused } from '../protocol/errors.ts';
import { parseName, sameNameKey } from '../protocol/names.ts';

/** The names of a teacher's list that are new. One that is there already is skipped, unless `refuseRepeat` is given. */
export function newNames(
  typed: readonly string[],
  isTaken: (name: string) => boolean,
  refuseRepeat?: (name: string) => Refused,
): Decision<string[]> {
  const names = new Map<string, string>();
  for (const [index, each] of typed.entries()) {
    const name = parseName(each);
    if (!name.ok) return refuse('invalid_name', `Name ${index + 1} of the list: ${name.error.message}`);
    const key = sameNameKey(name.value);
    if (!names.has(key) && !isTaken(name.value)) names.set(key, name.value);
    else if (refuseRepeat) return refuseRepeat(name.value);
  }
  return accept([...names.values()]);
}
