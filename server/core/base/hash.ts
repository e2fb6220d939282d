import { createHash } from 'node:crypto';

/** A credential is stored only as this. It is random and long, so it needs no salt. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
