import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useTournament } from './use-tournament.ts';

/** For an entrant who is on another page, and whose phone was locked for the whole of their time to show up. */
export function ForfeitNotice({ id }: { id: string }): JSX.Element | null {
  const followed = useTournament(id);
  if (!followed?.ok) return null;
  const { status, entry } = followed.value.tournament;
  if (status !== 'running' || entry?.pausedBy !== 'forfeit' || entry.out) return null;
  return (
    <div class="toasts">
      <div class="toast" role="alert">
        <p>{t('You missed your tournament match, and are not being paired.')}</p>
        <a class="button primary" href={`t/${id}`}>
          {t('Back to the tournament')}
        </a>
      </div>
    </div>
  );
}
