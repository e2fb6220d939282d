import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';

/** Who is here, and what waits for the viewer. Its height is kept, so that news does not move the buttons under it. */
export function Pulse({ lobby }: { lobby: Lobby | undefined }): JSX.Element {
  const myTurn = useShell().inbox.duels.value.filter(({ isMyTurn }) => isMyTurn);
  const next = myTurn[0]?.match;
  return (
    <div class="row spread lobby-pulse">
      {/* The viewer may have come after the count was taken. */}
      <span>
        {lobby && (
          <span class="tag good online">{t('{count} online', { count: Math.max(1, lobby.online) })}</span>
        )}
      </span>
      {next && (
        <a class="my-turns pop" href={`m/${next.id}`}>
          {t('Your move in {count, plural, one {# match} other {# matches}}', { count: myTurn.length })}{' '}
          <ArrowRight />
        </a>
      )}
    </div>
  );
}
