import type { ComponentChildren, JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Ranking, RecordEntry } from '../../../shared/protocol/rankings.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { useOwnQuery } from './ranking-table.tsx';
import { NameForm } from '../players/name-form.tsx';
import { RecordTable } from './record-table.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { useApi } from '../../kit/ui/use-api.ts';

const LEADERS_SHOWN = 5;

/** The ranking on which the viewer's finished solo game counted. A new name brings it again. */
function useRanking({ game, result, you }: MatchView): Ranking<RecordEntry> | undefined {
  const preset = you === null ? null : result?.board;
  const ownQuery = useOwnQuery();
  const answer = useApi(
    'records/:game/:preset',
    preset ? { game, preset, limit: LEADERS_SHOWN, ...ownQuery } : null,
    {
      on: useShell().session.player.value,
    },
  );
  return answer?.ok ? answer.value : undefined;
}

export function Aside({ match }: { match: MatchView }): JSX.Element | null {
  const ranking = useRanking(match);
  if (!ranking) return null;
  return (
    <section class="card">
      <h2>{t('Records')}</h2>
      <RecordTable ranking={ranking} />
    </section>
  );
}

/** What a solo match did for its player's total and best. It arrives late, so it stands under its children, the buttons. */
export function Standing({
  match,
  isFresh,
  children,
}: {
  match: MatchView;
  isFresh: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { session } = useShell();
  const { total, personalBest, points, ms } = match.result ?? {};
  const isOwnScore = total !== undefined && match.you !== null;
  const ownQuery = useOwnQuery();
  const own = useRanking(match)?.own;
  // The result says what was so when the match ended. Later games may have changed both the best and the total.
  const isBest = personalBest === true && own?.points === points && own?.ms === ms;
  const page = useApi(
    'players/:id',
    isOwnScore && !isFresh && ownQuery.player ? { id: ownQuery.player } : null,
  );
  const totalNow = isFresh ? total : page?.ok ? page.value.points[match.game] : undefined;
  if (!isOwnScore) return <>{children}</>;
  return (
    <>
      {children}
      {own && isBest && (
        <p class="notice good centred">
          <b>
            {own.rank === 1
              ? t(isFresh ? 'A new record!' : 'This game holds the record.')
              : t('Your best yet: place {rank}.', { rank: own.rank })}
          </b>
        </p>
      )}
      <p class="muted centred">
        {totalNow !== undefined && t('Your total: {total} points', { total: formatNumber(totalNow) })}
        <br />
        {own &&
          !isBest &&
          t('Your best, {points} points, stays in place {rank}.', { points: own.points, rank: own.rank })}
      </p>
      {isBest && !session.named.value && (
        <>
          <p>{t('Put your name on the board:')}</p>
          <NameForm />
        </>
      )}
    </>
  );
}
