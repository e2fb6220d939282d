// Writes tournaments that would take hours to play straight into the store of a server, which may be running.
import { randomUUID } from 'node:crypto';
import { readConfig } from '../../server/core/base/config.ts';
import { randomCode } from '../../server/core/base/random.ts';
import { Warnings } from '../../server/core/base/warnings.ts';
import { Draft } from '../../server/core/store/draft.ts';
import { openStore } from '../../server/core/store/open.ts';
import { insertMatch, loadLog, peekMatch } from '../../server/features/matches/match-store.ts';
import {
  ENTRANT,
  entrantKey,
  PAIRING,
  pairingKey,
  TOURNAMENT,
} from '../../server/features/tournaments/records.ts';
import { BUILT_IN_GAMES } from '../../shared/games/registry.ts';
import { seededRandom } from '../../shared/random.ts';
import { createTournament } from '../../shared/tournament/create.ts';
import { enter } from '../../shared/tournament/entries.ts';
import { pairRoundRobin } from '../../shared/tournament/pairing/round-robin.ts';
import { finish } from '../../shared/tournament/progress.ts';
import { withResult } from '../../shared/tournament/results.ts';

const RECORDS_PER_COMMIT = 500;
/** As many as a class report reads. */
const REAL_MATCHES = 2000;

interface Shape {
  format: 'swiss' | 'arena';
  entrants: number;
  /** Finished ones, in all. */
  pairings: number;
  isOver?: boolean;
  /** A player's id. */
  organiser?: string;
  /** A finished match, of which the first pairings get copies. The others' matches do not exist. */
  match?: string;
}

/** An arena has an hour to go, and a Swiss of 20 rounds waits for its organiser. Their entrants are offline. */
export async function seedTournament(env, { format, entrants, pairings, isOver, organiser, match }: Shape) {
  const store = await openStore(readConfig(env), 'admin', 'bench', new Warnings({ warn() {}, info() {} }));
  const [now, random] = [await store.lastMatchTime(), seededRandom('results')];
  const request = { name: 'Open', format, game: 'bulls', rounds: 20, pauseMs: null };
  const when = { now, date: Date.now() };
  const edit = createTournament(BUILT_IN_GAMES, request, organiser ?? randomUUID(), when, randomCode).value;
  for (let index = 0; index < entrants; index++)
    enter(edit, { id: randomUUID(), bot: false }, { code: '', name: `Entrant ${index}` });
  const field = [...edit.changedEntrants.keys()];
  for (let round = 1; edit.changedPairings.length < pairings; round++) {
    if (format === 'swiss' || round === 1) edit.beginRound();
    edit.addPairings(pairRoundRobin(field, round).slice(0, pairings - edit.changedPairings.length));
  }
  edit.setHeader({
    status: 'running',
    ...(format === 'arena' ? { bellAt: now + 3_600_000 } : { roundEndedAt: now }),
  });
  if (isOver) finish(edit);

  const { id, code } = edit.header;
  const original = match && (await peekMatch({ store, games: BUILT_IN_GAMES }, match));
  const log = original && (await loadLog(store, original));
  const writes = [
    ...[...edit.changedEntrants.values()].map(
      (each) => (draft) => draft.put(ENTRANT, entrantKey(id, each.id), each),
    ),
    ...edit.changedPairings.map((pairing, index) => (draft) => {
      const played = { ...pairing, matches: [randomCode()], players: [randomUUID(), randomUUID()] };
      draft.put(
        PAIRING,
        pairingKey(pairing),
        withResult(played, 'played', [0, 1, null][random(3)], now - 60_000),
      );
      if (!original || index >= REAL_MATCHES) return;
      const { round, board } = pairing;
      const origin = { kind: 'tournament', id, name: 'Open', round, board, entrants: pairing.entrants };
      insertMatch(draft, { ...original, id: played.matches[0], invite: null, origin }, null, log);
    }),
    (draft) => draft.put(TOURNAMENT, id, edit.header),
  ];
  while (writes.length > 0) {
    const draft = new Draft(store);
    for (const write of writes.splice(0, RECORDS_PER_COMMIT)) write(draft);
    if (!(await store.commit(draft.toCommit()))) throw new Error('The tournament could not be stored.');
  }
  await store.close();
  return { id, code, field };
}
