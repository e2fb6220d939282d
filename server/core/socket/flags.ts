import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';

/** Some clients, such as Java's, can put only strings in `auth`. */
const FLAGS = new Map<unknown, boolean>([
  [true, true],
  ['true', true],
  [false, false],
  ['false', false],
  [null, false],
  [undefined, false],
]);

/** A yes or no in a handshake's `auth`. */
export function readFlag(auth: Record<string, unknown>, name: string): Decision<boolean> {
  const flag = FLAGS.get(auth[name]);
  return flag === undefined ? refuse('bad_request', `auth.${name} must be true or false.`) : accept(flag);
}
