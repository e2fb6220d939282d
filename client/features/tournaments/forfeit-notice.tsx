import type { JSX } from 'preact';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useTournament } from './use-tournament.ts';

const MESSAGES = {
  missed: text(
    'You missed your tournament match, and are not being paired.',
    '你错过了比赛对局，现在不会为你配对。',
    '你錯過了比賽對局，現在不會為你配對。',
  ),
  back: text('Back to the tournament', '返回比赛', '返回比賽'),
};

/** For an entrant who is on another page, and whose phone was locked for the whole of their time to show up. */
export function ForfeitNotice({ id }: { id: string }): JSX.Element | null {
  const t = useText();
  const followed = useTournament(id);
  if (!followed?.ok) return null;
  const { status, entry } = followed.value.tournament;
  if (status !== 'running' || entry?.pausedBy !== 'forfeit' || entry.out) return null;
  return (
    <div class="toasts">
      <div class="toast" role="alert">
        <p>{t(MESSAGES.missed)}</p>
        <a class="button primary" href={`t/${id}`}>
          {t(MESSAGES.back)}
        </a>
      </div>
    </div>
  );
}
