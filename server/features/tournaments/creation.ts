import type { Games } from '../../../shared/games/game.ts';
import { accept, refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import type { TournamentRequest } from '../../../shared/protocol/tournaments.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { createTournament } from '../../../shared/tournament/create.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import type { Config } from '../../core/base/config.ts';
import { languageFor } from '../../core/i18n/languages.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { tooMany, type Limits } from '../../core/limits/limits.ts';
import { BANNED } from '../players/accounts.ts';
import { keepPlayer, staysActive } from '../players/player-record.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import { announce } from './announcements/announce.ts';
import { putParts } from './changes.ts';
import type { Hosting } from './hosting.ts';
import { TOURNAMENT_CREATIONS, TOURNAMENT, TOURNAMENT_LISTS } from './records.ts';

const UNFINISHED = 5;
const REMEMBERED = 30;

interface Parts {
  config: Config;
  store: DataStore;
  games: Games;
  time: MatchTime;
  limits: Limits;
  hosting: Hosting;
}

/** Puts a new tournament into a commit. */
export async function putTournament(draft: Draft, edit: Edit): Promise<void> {
  const { header } = edit;
  draft.put(TOURNAMENT, header.id, header);
  await announce(draft, header, null);
  await putParts(draft, edit);
}

function whyNotAnnounced(request: TournamentRequest, isAdmin: boolean, config: Config): Refused | undefined {
  if (!isAdmin)
    return refuse('forbidden', 'Only an admin may announce a tournament, since the site has one webhook.');
  if (request.roster)
    return refuse('bad_request', 'A tournament with a roster is private, so it cannot be announced.');
  return config.webhookUrl === undefined
    ? refuse('bad_request', 'This site has no WEBHOOK_URL to announce to.')
    : undefined;
}

/** Gives the id of the new tournament, or of the one that this `actionId` has already made. */
export async function create(
  { config, store, games, time, limits, hosting }: Parts,
  { id: organiser, isAdmin, siteUrl }: { id: string; isAdmin: boolean; siteUrl: string },
  request: TournamentRequest,
  bill: Bill,
): Promise<Decision<string>> {
  if (request.rated && !isAdmin)
    return refuse(
      'forbidden',
      'Only an admin may make a tournament rated, since an organiser can undo a loss.',
    );
  const unannounced = request.announce && whyNotAnnounced(request, isAdmin, config);
  if (unannounced) return unannounced;
  await time.catchUp();
  return transact(store, async (draft): Promise<Decision<string>> => {
    const now = time.now();
    const made = ((await draft.get(TOURNAMENT_CREATIONS, organiser)) ?? []).filter(
      ({ at }) => now - at < DAY_MS,
    );
    const earlier = made.find(({ actionId }) => actionId === request.actionId);
    if (earlier) return accept(earlier.id);
    const { group } = request;
    const admitted =
      group === undefined ? accept(request) : await hosting.host.admit(draft, group, organiser, request);
    if (!admitted.ok) return admitted;
    // Before the roster is read, so that the refusal is quick.
    const unpaid = bill.charge('tournaments') ?? bill.charge('places', request.roster?.length ?? 0);
    if (unpaid) return unpaid;
    const edit = createTournament(games, admitted.value, organiser, { now, date: time.wall() }, randomCode);
    if (!edit.ok) return edit;
    if (
      limits.isOn &&
      group === undefined &&
      (await store.countRows(TOURNAMENT_LISTS.organising(organiser))) >= UNFINISHED
    )
      return tooMany(`A player may organise ${UNFINISHED} unfinished tournaments. Finish one.`, 1000);

    if (!(await staysActive(draft, organiser))) return BANNED;

    if (request.announce)
      edit.value.setHeader({ announce: { siteUrl, language: languageFor([request.language ?? '']) } });
    const { header } = edit.value;
    const creation = { id: header.id, at: now, actionId: request.actionId ?? null };
    draft.put(TOURNAMENT_CREATIONS, organiser, [...made, creation].slice(-REMEMBERED));
    await Promise.all([putTournament(draft, edit.value), keepPlayer(draft, organiser)]);
    if (group !== undefined) await hosting.host.onMade(draft, header, group, admitted.value);
    return accept(header.id);
  });
}
