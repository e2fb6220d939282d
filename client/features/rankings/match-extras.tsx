import type { ComponentChildren, JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Ranking, RecordEntry } from '../../../shared/protocol/rankings.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useOwnQuery } from './leaderboard-table.tsx';
import { NameForm } from '../players/name-form.tsx';
import { RecordTable } from './record-table.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  record: text('A new record!', '新纪录！', '新紀錄！'),
  holds: text('This game holds the record.', '这一局保持着纪录。', '這一局保持著紀錄。'),
  sign: text('Put your name on the board:', '在榜上留下你的名字：', '在榜上留下你的名字：'),
  total: template(
    (total: string) => `Your total: ${total} points`,
    (total) => `累计 ${total} 分`,
    (total) => `累計 ${total} 分`,
  ),
  best: template(
    (rank: number) => `Your best yet: place ${rank}.`,
    (rank) => `你的最好成绩，排第 ${rank} 名。`,
    (rank) => `你的最佳成績，排第 ${rank} 名。`,
  ),
  stands: template(
    (points: number, rank: number) => `Your best, ${points} points, stays in place ${rank}.`,
    (points, rank) => `你的最好成绩仍是 ${points} 分，排第 ${rank} 名。`,
    (points, rank) => `你的最佳成績仍是 ${points} 分，排第 ${rank} 名。`,
  ),
};

const LEADERS_SHOWN = 5;

/** The board on which the viewer's finished solo game counted. A new name brings it again. */
function useBoard({ game, result, you }: MatchView): Ranking<RecordEntry> | undefined {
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
  const t = useText();
  const board = useBoard(match);
  if (!board) return null;
  return (
    <section class="card">
      <h2>{t(WORDS.records)}</h2>
      <RecordTable board={board} />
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
  const t = useText();
  const language = useLanguage();
  const { session } = useShell();
  const { total, personalBest, points, ms } = match.result ?? {};
  const isOwnScore = total !== undefined && match.you !== null;
  const ownQuery = useOwnQuery();
  const own = useBoard(match)?.own;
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
          <b>{own.rank === 1 ? t(isFresh ? MESSAGES.record : MESSAGES.holds) : t(MESSAGES.best, own.rank)}</b>
        </p>
      )}
      <p class="muted centred">
        {totalNow !== undefined && t(MESSAGES.total, formatNumber(totalNow, language))}
        <br />
        {own && !isBest && t(MESSAGES.stands, own.points, own.rank)}
      </p>
      {isBest && !session.named.value && (
        <>
          <p>{t(MESSAGES.sign)}</p>
          <NameForm />
        </>
      )}
    </>
  );
}
