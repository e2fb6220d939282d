import fc from 'fast-check';
import { BUILT_IN_GAMES } from '../../../shared/games/registry.ts';
import {
  awaitingPlayers,
  expel,
  handOver,
  unseenWinner,
  withoutWinner,
} from '../../../shared/match/attendance.ts';
import { passTime } from '../../../shared/match/deadlines.ts';
import { ABORTED, endMatch, imposeResult, resign, TIME_UP } from '../../../shared/match/ending.ts';
import { playerIdsOf, revised } from '../../../shared/match/match.ts';
import { playMove } from '../../../shared/match/play.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import { FORMATS } from '../../../shared/protocol/tournaments.ts';
import { mendOf, playersFor, withoutMatch } from '../../../shared/tournament/attendance.ts';
import { matchSettingsOf } from '../../../shared/tournament/create.ts';
import * as entries from '../../../shared/tournament/entries.ts';
import { POINTS } from '../../../shared/tournament/formats.ts';
import { pairingView, viewOf } from '../../../shared/tournament/overview.ts';
import { arenaField, pairArena } from '../../../shared/tournament/pairing/arena.ts';
import { pairKnockout } from '../../../shared/tournament/pairing/knockout.ts';
import { pairRoundRobin } from '../../../shared/tournament/pairing/round-robin.ts';
import { pairSwiss, swissField } from '../../../shared/tournament/pairing/swiss.ts';
import { decide, finish, isRoundWanted, nextStep, start } from '../../../shared/tournament/progress.ts';
import { afterRun, awaitsRacers, nextLeg, seatRacer } from '../../../shared/tournament/race.ts';
import { pairingAfter, withResult } from '../../../shared/tournament/results.ts';
import { isSelfPaced, matchInPlay, roundOf } from '../../../shared/tournament/tournament.ts';
import { standingsOf } from './afresh.ts';
import { gather, ledgerOf, unfinishedOf } from './simulation.ts';

const currentBoards = ({ rounds }) => rounds.at(-1) ?? [];

const NAMES = ['Ann', 'Bo', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus'];
const SHOW_UP_MS = 60_000;
const WINNERS = [0, 1, null];

/** The rules, driven as the server drives them, with a record of what truly happened beside them. */
class Hall {
  matches = new Map();
  offline = new Set();
  players = 0;
  /** The places whose player was connected or played while they had a board, or which the organiser ruled on. */
  seen = new Set();
  /** The rounds in which a match came to a result, or the organiser gave one. */
  playedRounds = new Set();
  wasCutShort = false;
  edit;

  constructor(format, hasRoster, count, settings = {}) {
    this.edit = gather(format, 0, {
      pauseMs: null,
      rounds: 3,
      minutes: 5,
      roster: hasRoster ? NAMES : undefined,
      ...settings,
    });
    for (let index = 0; index < count; index++) this.join(index);
  }

  get now() {
    return this.edit.when.now;
  }

  isConnected = (id) => id !== undefined && !this.offline.has(id);
  place = (index) => [...this.edit.entrants.values()][index % this.edit.entrants.size];
  inPlay = () => unfinishedOf(this.edit).flatMap((board) => this.matches.get(matchInPlay(board)) ?? []);

  join(index) {
    const request = { code: 'code', name: NAMES[index % NAMES.length] };
    return entries.enter(this.edit, { id: `p${++this.players}`, bot: false }, request);
  }

  store(before, changed) {
    const winner = unseenWinner(before, changed);
    const match = winner === null || this.isConnected(winner) ? changed : withoutWinner(changed);
    this.matches.set(match.id, match);
    const stored = currentBoards(this.edit).find((each) => matchInPlay(each) === match.id);
    const board = { ...stored, players: playerIdsOf(match) };
    if (!match.result) return this.edit.setPairings([board]);
    const placeAt = (seat) => this.edit.entrants.get(board.entrants[seat]);
    const { after } = pairingAfter(board, match, (seat) => placeAt(seat).status === 'removed', this.now);
    if (match.result.reason !== 'aborted') this.playedRounds.add(board.round);
    this.edit.setPairings([after]);
    entries.pauseNoShows(this.edit, after);
  }

  seat(board) {
    const players = playersFor(this.edit, board);
    if (players.includes(null)) {
      const after = withoutMatch(this.edit, board, this.isConnected, this.now);
      if (after === board) return false;
      this.edit.setPairings([after]);
      entries.pauseNoShows(this.edit, after);
      return true;
    }
    const setup = { id: `m${this.matches.size}`, invite: '', opener: 0, seed: '', botSeed: '' };
    const origin = { kind: 'tournament', entrants: board.entrants };
    const choice = matchSettingsOf(BUILT_IN_GAMES, this.edit.header).value;
    const match = awaitingPlayers(createMatch(choice, players, setup, { now: this.now }, origin));
    this.matches.set(match.id, match);
    const matches = [...board.matches, match.id];
    this.edit.setPairings([
      { ...board, matches, players: playerIdsOf(match), isSeated: true, waiting: undefined },
    ]);
    return true;
  }

  nextRound() {
    const { edit } = this;
    if (edit.header.format === 'arena' && edit.header.status !== 'open') return;
    if (isRoundWanted(edit.base, roundOf(edit.header) + 1, edit.when).value !== true) return;
    const field = edit.header.status === 'open' ? start(edit, new Map()) : undefined;
    const pairings = {
      swiss: () => pairSwiss(swissField(edit.base)),
      round_robin: () => pairRoundRobin(edit.header.field, roundOf(edit.header) + 1),
      knockout: () => pairKnockout(edit.base, field),
      arena: () => [],
      race: () => [],
    }[edit.header.format]();
    const isAway = ({ entrants: [first, second] }) =>
      second === null && !this.isConnected(edit.entrants.get(first).player?.id);
    edit.beginRound();
    edit.addPairings(pairings.map((each) => (isAway(each) ? { ...each, isAway: true } : each)));
  }

  tellPresence(ledger) {
    for (const player of ledger.byPlayer.keys()) ledger.setConnected(player, this.isConnected(player));
    ledger.settle();
  }

  /** Takes one step of the director. False if it must wait. */
  step() {
    const { edit } = this;
    for (const board of currentBoards(edit))
      for (const id of board.result && board.result.kind !== 'bye' ? [] : board.entrants)
        if (this.isConnected(edit.entrants.get(id)?.player?.id)) this.seen.add(id);
    this.tellPresence(edit.base);
    const step = nextStep(edit.base, edit.when);
    const unseated = unfinishedOf(edit).filter(({ isSeated }) => !isSeated);
    if (['seat', 'watch', 'pair_arena'].includes(step.kind) && unseated.some((board) => this.seat(board)))
      return true;
    if (step.kind === 'pair_arena') {
      const pairings = pairArena(arenaField(edit.base, this.now));
      edit.addPairings(pairings);
      return pairings.length > 0;
    }
    for (const mend of step.mends ?? []) {
      const match = this.matches.get(mend.match);
      this.store(
        match,
        mend.removed ? expel(match, mend.removed, this.now) : handOver(match, mend.players, this.now),
      );
    }
    if (step.kind === 'end_round') edit.setHeader({ roundEndedAt: this.now });
    if (step.kind === 'finish') finish(edit);
    if (step.kind === 'abort') {
      edit.setPairings(unseated.map((board) => withResult(board, 'aborted', null, this.now)));
      const outcome = edit.header.race ? TIME_UP : ABORTED;
      for (const match of this.inPlay()) this.store(match, endMatch(match, outcome, this.now));
      edit.setHeader({ isAborting: false });
    }
    return ['mend', 'end_round', 'finish', 'abort'].includes(step.kind);
  }

  play(match, choice) {
    for (const id of match.origin.entrants) this.seen.add(id);
    const opened = revised(match, { acted: [true, true] });
    this.store(match, endMatch(opened, { winner: WINNERS[choice % 3], reason: 'five' }, this.now));
  }

  settle() {
    for (let steps = 0; this.step(); steps++) if (steps > 100) throw new Error('It never comes to rest.');
  }

  wait() {
    this.edit.when.now += SHOW_UP_MS;
    for (const match of this.inPlay()) this.store(match, passTime(match, { now: this.now }));
  }
}

const RACE = { game: 'bulls', secrets: ['5091', '2736', '8402'], options: { tries: 3 }, minutes: 2 };
const MISSES = ['0123', '1590', '6732'];

class RaceHall extends Hall {
  constructor(hasRoster, count, closesAt) {
    super('race', hasRoster, count, { ...RACE, closesAt });
  }

  store(_before, match) {
    this.matches.set(match.id, match);
    const stored = unfinishedOf(this.edit).find((each) => matchInPlay(each) === match.id);
    const board = { ...stored, players: playerIdsOf(match), headway: match.game.race.headway(match.state) };
    const isRemoved = this.edit.entrants.get(board.entrants[0]).status === 'removed';
    if (match.result && match.result.reason !== 'aborted') this.playedRounds.add(board.round);
    this.edit.setPairings([match.result ? afterRun(board, match, isRemoved, this.now) : board]);
  }

  seatIn(round, entrant) {
    const setup = { id: `m${this.matches.size}`, invite: '', opener: 0, seed: '', botSeed: '' };
    const choice = matchSettingsOf(BUILT_IN_GAMES, this.edit.header).value;
    this.matches.set(setup.id, seatRacer(this.edit, choice, entrant, { round }, setup, { now: this.now }));
  }

  /** In a self-paced race, one entrant asks for theirs. */
  nextRound(index) {
    const { header, base, when } = this.edit;
    if (!isSelfPaced(header)) return super.nextRound();
    const entrant = this.place(index);
    const { round } = nextLeg(header, entrant, base.latest.get(entrant.id), when).value ?? {};
    if (round) this.seatIn(round, entrant);
  }

  step() {
    const { base, header } = this.edit;
    if (!awaitsRacers(base, this.now)) return super.step();
    for (const entrant of [...base.unpaired.values()]) this.seatIn(roundOf(header), entrant);
    return true;
  }

  play(match, choice) {
    const { round, entrants } = match.origin;
    this.seen.add(entrants[0]);
    this.edit.when.now += choice;
    if (passTime(match, { now: this.now }) !== match) return this.wait();
    const turn = match.logLength + 1;
    const action = { type: 'guess', code: choice % 2 ? RACE.secrets[round - 1] : MISSES[turn - 1] };
    this.store(
      match,
      playMove(match, { seat: 0, actionId: `${turn}`, turn, action }, { now: this.now }).value.match,
    );
  }

  wait() {
    this.edit.when.date += SHOW_UP_MS;
    super.wait();
  }
}

const withMatch = (act) => (hall, a, b) => {
  const all = hall.inPlay();
  if (all.length > 0) act(hall, all[a % all.length], b);
};

const EVENTS = {
  join: (hall, a) => hall.join(a),
  next: (hall, a) => hall.nextRound(a),
  wait: (hall) => hall.wait(),
  play: withMatch((hall, match, b) => hall.play(match, b)),
  resign: withMatch((hall, match, b) =>
    hall.store(match, resign(match, b % match.origin.entrants.length, hall.now).value),
  ),
  decide(hall, a, b) {
    const board = currentBoards(hall.edit)[a % currentBoards(hall.edit).length];
    if (!board) return;
    const ruling = decide(hall.edit, board, { ...board, winner: board.entrants[b % 3] ?? null });
    if (!ruling.ok) return;
    for (const id of board.entrants) hall.seen.add(id);
    hall.playedRounds.add(board.round);
    const match = hall.matches.get(ruling.value?.match);
    if (match)
      hall.store(match, imposeResult(match, { winner: ruling.value.winner, reason: 'decided' }, hall.now));
  },
  drop: (hall, a) => hall.offline.add(hall.place(a).player?.id),
  reconnect: (hall, a) => hall.offline.delete(hall.place(a).player?.id),
  leave: (hall, a) => entries.leave(hall.edit, hall.place(a).player?.id ?? 'nobody'),
  resume: (hall, a) => entries.resume(hall.edit, hall.place(a).id),
  remove: (hall, a) => entries.remove(hall.edit, hall.place(a).id),
  ban: (hall, a, b) => entries.evict(hall.edit, hall.place(a).player?.id ?? 'nobody', b % 2 === 0),
  release: (hall, a) => entries.release(hall.edit, hall.place(a).id),
  replace(hall, a) {
    const { id, entered } = hall.place(a);
    entries.release(hall.edit, id);
    const taken = entries.enter(
      hall.edit,
      { id: `p${++hall.players}`, bot: false },
      { code: 'code', entrant: id },
    );
    // A freed place can always be taken.
    if (entered !== null) expect(taken).toMatchObject({ ok: true });
  },
  swap(hall, a, b) {
    const scores = () =>
      Object.fromEntries(
        hall.edit.base.standings.page().map(({ entrant, ...row }) => [entrant, { ...row, name: '' }]),
      );
    const [before, first, second] = [scores(), hall.place(a), hall.place(b)];
    if (!entries.swap(hall.edit, { entrant: first.id, other: second.id }).ok) return;
    // A swap moves two names and nothing else.
    expect(scores()).toEqual(before);
    expect([first, second].map(({ name }) => hall.edit.namedLike(name)[0].id)).toEqual([second.id, first.id]);
  },
  finish(hall) {
    if (hall.edit.header.status !== 'over') hall.wasCutShort = unfinishedOf(hall.edit).length > 0;
    finish(hall.edit);
  },
};

const INVARIANTS = {
  'the removed and the unclaimed come last, without a rank'({ rows }) {
    const counts = rows.map(({ status }) => status === 'active' || status === 'paused');
    return rows.every(
      ({ rank }, at) => (rank !== null) === counts[at] && (!counts[at] || counts[at - 1] !== false),
    );
  },
  'ranks have no gaps, and more points never rank lower'({ rows }) {
    const ranked = rows.filter(({ rank }) => rank !== null);
    return ranked.every(
      (row) =>
        row.rank === 1 + ranked.filter(({ rank }) => rank < row.rank).length &&
        ranked.every((other) => other.points <= row.points || other.rank < row.rank),
    );
  },
  'points are those of the boards shown'({ rows, boards }) {
    const earned = (id) =>
      boards.reduce((sum, { entrants, points }) => sum + (points?.[entrants.indexOf(id)] ?? 0), 0);
    return rows.every(({ entrant, points }) => points === earned(entrant));
  },
  'no board gives more than a win': ({ boards, header }) =>
    boards.every(
      ({ points }) =>
        !points || points[0] + points[1] <= (header.race ? RACE.options.tries : POINTS[header.format].win),
    ),
  'a round cut short before any match finished gives nothing': ({ hall, boards, header }) =>
    !hall.wasCutShort ||
    hall.playedRounds.has(roundOf(header)) ||
    boards.every(({ round, points }) => round < roundOf(header) || points === null),
  'a forfeit is won only by someone who was there': ({ hall, boards }) =>
    boards.every(
      ({ kind, points, entrants }) =>
        kind !== 'forfeit' || entrants.every((id, seat) => points[seat] === 0 || hall.seen.has(id)),
    ),
  'in the end, whoever never came has no points': ({ hall, rows, header }) =>
    header.status !== 'over' || rows.every(({ entrant, points }) => points === 0 || hall.seen.has(entrant)),
  'a winner has scored, and a knock-out’s needs a final that someone won'({ view, rows, boards, header }) {
    const final = boards.find(({ round }) => round === header.rounds);
    const isFinalWon = header.format !== 'knockout' || final?.points?.includes(1) === true;
    return (
      view.hasWinner === (header.status === 'over' && rows[0].rank === 1 && rows[0].points > 0 && isFinalWon)
    );
  },
  'a match in play has no removed entrant, and belongs to whoever has its places': ({ hall }) =>
    hall.inPlay().every(({ origin, seats }) =>
      origin.entrants.every((id, seat) => {
        const { status, player } = hall.edit.entrants.get(id);
        return status !== 'removed' && (player === null || player.id === seats[seat].id);
      }),
    ),
};

const RACE_INVARIANTS = {
  'nobody has two matches in a round, and a live round has everyone who is active'({ hall, header, view }) {
    const seats = [...hall.matches.values()].map(({ origin }) => `${origin.round} ${origin.entrants[0]}`);
    const isRunning = !isSelfPaced(header) && view.endsInMs > 0;
    return (
      new Set(seats).size === seats.length &&
      (!isRunning || hall.edit.base.activeEntrants().every(({ id }) => seats.includes(`${view.round} ${id}`)))
    );
  },
  'points and time are those of the solved matches': ({ hall, rows }) =>
    rows.every(({ entrant, points, tiebreaks }) => {
      const solved = [...hall.matches.values()].filter(
        ({ origin, result }) => origin.entrants[0] === entrant && result?.reason === 'solved',
      );
      const sum = (of) => solved.reduce((total, match) => total + of(match), 0);
      return (
        points === sum(({ logLength }) => RACE.options.tries + 1 - logLength) &&
        tiebreaks.ms === sum(({ changedAt, startedAt }) => changedAt - startedAt)
      );
    }),
  'less time ranks higher among those with equal points': ({ rows }) =>
    rows.every((row) =>
      rows.every(
        ({ rank, points, tiebreaks }) =>
          !rank || !row.rank || points !== row.points || tiebreaks.ms >= row.tiebreaks.ms || rank < row.rank,
      ),
    ),
};

/** Also between a change and the steps that follow from it. */
function expectSecretsKept(hall) {
  const { base, when, header } = hall.edit;
  const view = viewOf(base, when, { playerId: 'organiser', hasPowers: true });
  const told = RACE.secrets.filter((secret) => JSON.stringify(view).includes(`"${secret}"`));
  const open = hall.inPlay().map(({ origin }) => origin.round);
  if (header.status !== 'over')
    open.push(isSelfPaced(header) ? 1 : view.round + Number(view.endsInMs === null));
  expect(told.length).toBeLessThan(Math.min(...open));
  if (header.status === 'over' && !header.isAborting)
    expect(told).toEqual(RACE.secrets.slice(0, isSelfPaced(header) ? undefined : view.round));
}

/** A self-paced race has pairings of several rounds, which a ledger may come to know in any order. */
const inOrder = (pairings) => [...pairings].sort((left, right) => left.round - right.round);

/** All that a ledger keeps up to date. */
function keptBy(ledger, when) {
  const { unseated, waiting, mends, idle, present, unpaired, counts, scores, entrants, byPlayer } = ledger;
  const viewFor = (playerId) => {
    const view = viewOf(ledger, when, { playerId, hasPowers: true });
    return isSelfPaced(ledger.header) ? { ...view, unfinished: new Set(view.unfinished) } : view;
  };
  return {
    views: [...byPlayer.keys()].sort().map(viewFor),
    openings: [...entrants.keys()].map((id) => scores.openingsOf(id)),
    ...{ unseated, waiting, mends, idle, present, unpaired, counts },
  };
}

function expectAsAfresh(hall) {
  const { edit } = hall;
  if (edit.header.race) expectSecretsKept(hall);
  const [ledger, afresh] = [edit.base, ledgerOf(edit)];
  for (const each of [ledger, afresh]) hall.tellPresence(each);
  expect(ledger.standings.page()).toEqual(standingsOf(edit));
  expect(keptBy(ledger, edit.when)).toEqual(keptBy(afresh, edit.when));
  expect(inOrder(ledger.unfinished.values())).toEqual(unfinishedOf(edit));
  expect(new Set(ledger.mends.values())).toEqual(
    new Set(unfinishedOf(edit).flatMap((each) => mendOf(edit, each) ?? [])),
  );
}

function expectInvariants(hall) {
  const ledger = hall.edit.base;
  const boards = hall.edit.rounds
    .flat()
    .map((board) => ({ ...pairingView(ledger, board), round: board.round }));
  const state = {
    hall,
    boards,
    header: hall.edit.header,
    rows: ledger.standings.page(),
    view: viewOf(ledger, hall.edit.when),
  };
  const all = { ...INVARIANTS, ...(hall.edit.header.race && RACE_INVARIANTS) };
  expect(Object.keys(all).filter((name) => !all[name](state))).toEqual([]);
}

const eventName = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom('next', 'play', 'play', 'wait', 'drop') },
  { weight: 1, arbitrary: fc.constantFrom(...Object.keys(EVENTS)) },
);
const events = fc.array(fc.tuple(eventName, fc.nat(20), fc.nat(20)), { maxLength: 50, size: 'max' });

const CLOSES_AT = new Date(8 * SHOW_UP_MS).toISOString();

test.each([...FORMATS, 'self-paced race'])(
  'in a %s the invariants hold, and the standings are those worked out afresh, whatever happens in whatever order',
  (format) => {
    const property = fc.property(
      fc.boolean(),
      fc.integer({ min: 2, max: 7 }),
      events,
      (hasRoster, count, all) => {
        const hall = format.endsWith('race')
          ? new RaceHall(hasRoster, count, format === 'race' ? undefined : CLOSES_AT)
          : new Hall(format, hasRoster, count);
        for (const [name, a, b] of [...all, ['wait'], ['wait'], ['wait'], ['finish']]) {
          // No round hangs: an arena keeps pairing and a self-paced race waits, but any other's boards are settled once nobody acts.
          if (name === 'finish' && a === undefined && format !== 'arena' && format !== 'self-paced race')
            expect(unfinishedOf(hall.edit)).toEqual([]);
          EVENTS[name](hall, a, b);
          expectAsAfresh(hall);
          hall.settle();
          expectAsAfresh(hall);
          expectInvariants(hall);
        }
      },
    );
    fc.assert(property, { seed: 25, numRuns: 100 });
  },
);
