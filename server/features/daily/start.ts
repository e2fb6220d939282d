import type { Games } from '../../../shared/games/game.ts';
import type { Match, Occupant } from '../../../shared/match/match.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import { chooseSettings, type Choice } from '../../../shared/match/settings.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { CreateRequest } from '../../../shared/protocol/matchmaking.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { dayOf } from '../../core/base/days.ts';
import { randomSecret, randomSetup } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Matches } from '../matches/matches.ts';
import type { MatchLimits } from '../matchmaking/match-limits.ts';
import { transact } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { DailyGame } from './daily-game.ts';
import { ATTEMPT, attemptKey, PUZZLE } from './records.ts';

export interface StartParts {
  store: DataStore;
  games: Games;
  daily: DailyGame;
  time: MatchTime;
  matches: Matches;
  matchLimits: MatchLimits;
}

function dailySettings(games: Games, daily: DailyGame, request: CreateRequest): Decision<Choice> {
  if (request.game !== daily.game) return refuse('bad_request', `Only ${daily.game} has a daily puzzle.`);
  if (request.opponent !== 'none')
    return refuse('bad_request', 'The daily puzzle is played alone: opponent must be "none".');
  if (request.coach) return refuse('bad_request', 'The daily puzzle has no coach.');
  const choice = chooseSettings(games, { ...request, preset: request.preset ?? daily.preset }, 'daily');
  if (choice.ok && choice.value.settings.preset !== daily.preset)
    return refuse('bad_request', `The daily puzzle is played on the ${daily.preset} options.`);
  return choice;
}

/** The player's one match of today, made now if they have none. */
export async function startDaily(
  { store, games, daily, time, matches, matchLimits }: StartParts,
  player: Occupant,
  request: CreateRequest,
  bill: Bill,
): Promise<Decision<Match>> {
  const choice = dailySettings(games, daily, request);
  if (!choice.ok) return choice;
  await time.catchUp();

  const countMatch = matchLimits.newMatchOnce(player.id, bill);
  const id = await transact(store, async (draft): Promise<Decision<string>> => {
    const moment = matches.moment();
    const day = dayOf(moment.date);
    const key = attemptKey(day, player.id);
    const [earlier, stored] = await Promise.all([draft.get(ATTEMPT, key), draft.get(PUZZLE, day)]);
    if (earlier) return accept(earlier.match);
    const refused = await countMatch();
    if (refused) return refused;

    // Of the servers that draw a day's first seed, one commit holds. The others start again, and read it.
    const puzzle = stored ?? { seed: randomSecret(128), at: moment.date };
    if (!stored) draft.put(PUZZLE, day, puzzle);
    const random = { ...randomSetup(), seed: puzzle.seed };
    const match = createMatch(choice.value, [player, null], random, moment, { kind: 'daily', day });
    await matches.add(draft, match, moment);
    draft.put(ATTEMPT, key, {
      day,
      player: player.id,
      match: match.id,
      startedAt: moment.date,
      finish: null,
    });
    return accept(match.id);
  });
  return id.ok ? matches.read(id.value) : id;
}
