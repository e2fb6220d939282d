import { Fish } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { msg, t } from '../../kit/i18n/text.ts';

export const SLIPPERY_RULE = msg(
  'The secret dodges your guesses but never lies, so rule out all the others to catch it.',
);

export function SlipperyNote({ options }: { options: Options }): JSX.Element | null {
  if (!options.slippery) return null;
  return (
    <p class="bulls-slippery small">
      <Fish /> {t(SLIPPERY_RULE)}
    </p>
  );
}
