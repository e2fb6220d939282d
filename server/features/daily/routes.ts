import { msg } from '../../../shared/i18n/message.ts';
import type { DailyEntry, OwnDaily } from '../../../shared/protocol/daily.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import { dayNumber, dayOf, nextDayAt } from '../../core/base/days.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { Previews } from '../../core/http/pages.ts';
import { bilingual } from '../../core/i18n/languages.ts';
import { readPlayers } from '../players/player-record.ts';
import { profileOf, type Player } from '../players/player.ts';
import { readRecord, readRecords } from '../../core/store/records.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import type { DailyGame } from './daily-game.ts';
import { ATTEMPT, attemptKey, boardRow, DAILY_LISTS, HISTORY, NO_HISTORY, type Attempt } from './records.ts';
import { streakOn } from './streaks.ts';

/** 1, 2 and so on, up to the most tries that a solution may take. */
const eachTry = ({ tries }: DailyGame): number[] => Array.from({ length: tries }, (_, index) => index + 1);

/** A player's row outlasts their ban or deletion by a moment. */
function entryOf(rank: number, player?: Player | null, attempt?: Attempt | null): DailyEntry | null {
  if (player?.status !== 'active' || !attempt?.finish) return null;
  const { tries, ms, at } = attempt.finish;
  return { rank, player: profileOf(player.id, player), tries, ms, at: new Date(at).toISOString() };
}

async function readEntries(store: DataStore, day: string, { offset, limit }: Page): Promise<DailyEntry[]> {
  const ids = (await store.rows(DAILY_LISTS.board(day), { offset, limit })).map(idIn);
  const keys = ids.map((id) => attemptKey(day, id));
  const [players, attempts] = await Promise.all([readPlayers(store, ids), readRecords(store, ATTEMPT, keys)]);
  return ids
    .flatMap((_, index) => entryOf(0, players[index], attempts[index]) ?? [])
    .map((entry, index) => ({ ...entry, rank: offset + index + 1 }));
}

function statusOf(attempt?: Attempt | null): OwnDaily['status'] {
  if (!attempt) return 'unplayed';
  if (!attempt.finish) return 'playing';
  return attempt.finish.solved ? 'solved' : 'failed';
}

async function readOwn(
  store: DataStore,
  daily: DailyGame,
  id: string,
  day: string,
  today: string,
  askerId: string | null,
): Promise<OwnDaily | null> {
  const [[player], stored, [attempt, todays]] = await Promise.all([
    readPlayers(store, [id]),
    readRecord(store, HISTORY, id),
    readRecords(store, ATTEMPT, [attemptKey(day, id), attemptKey(today, id)]),
  ]);
  if (player?.status !== 'active' || (player.pupil && id !== askerId)) return null;
  const history = stored ?? NO_HISTORY;
  const row = attempt && boardRow(attempt);
  const rank = row ? await store.rankOf(row) : null;
  return {
    streak: streakOn(history, dayNumber(today), statusOf(todays) === 'failed'),
    bestStreak: history.bestStreak,
    tries: eachTry(daily).map((tries) => history.tries[tries - 1] ?? 0),
    played: history.played,
    status: statusOf(attempt),
    entry: rank === null ? null : entryOf(rank + 1, player, attempt),
  };
}

export const DAILY_PREVIEWS: Previews = {
  daily: {
    who: 'anyone',
    make: () =>
      Promise.resolve({
        title: bilingual(' · ', msg('The daily puzzle')),
        description: bilingual(
          ' ',
          msg('One secret a day, the same for everyone.', { context: 'link preview' }),
        ),
      }),
  },
};

export function dailyRoutes(store: DataStore, time: MatchTime, daily: DailyGame): RouteHandlers<'daily'> {
  return {
    async daily(_, query, { playerId }) {
      const now = time.wall();
      const today = dayOf(now);
      const day = query.day ?? today;
      const [tries, failed, entries, own] = await Promise.all([
        Promise.all(eachTry(daily).map((each) => store.countRows(DAILY_LISTS.solvedIn(day, each)))),
        store.countRows(DAILY_LISTS.failed(day)),
        readEntries(store, day, query),
        query.player === undefined ? undefined : readOwn(store, daily, query.player, day, today, playerId),
      ]);
      const solved = tries.reduce((sum, count) => sum + count);
      const nextInMs = nextDayAt(now) - now;
      return accept({
        day,
        game: daily.game,
        nextInMs,
        played: solved + failed,
        solved,
        tries,
        entries,
        own,
      });
    },
  };
}
