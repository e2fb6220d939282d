import { randomCode } from '../../../shared/games/bulls/code.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { seededRandom } from '../../../shared/random.ts';

export function drawSecret(options: Options): string {
  return randomCode(options, seededRandom(crypto.getRandomValues(new Uint32Array(4)).join()));
}
