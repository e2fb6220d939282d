import { randomBytes, randomInt } from 'node:crypto';
import type { RandomSetup } from '../../../shared/match/seating.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../../shared/protocol/codes.ts';

export function randomCode(length = CODE_LENGTH): string {
  return Array.from({ length }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join('');
}

export function randomSecret(bits: 128 | 256): string {
  return randomBytes(bits / 8).toString('base64url');
}

export function randomSetup(id = randomCode()): RandomSetup {
  return {
    id,
    invite: randomCode(),
    opener: randomInt(2) === 0 ? 0 : 1,
    seed: randomSecret(128),
    botSeed: randomSecret(128),
  };
}
