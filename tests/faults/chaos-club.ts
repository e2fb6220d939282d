import { connect } from '../../client/sdk/index.ts';
import { seededRandom } from '../../shared/random.ts';
import { DAY_MS } from '../../shared/time.ts';
import { onCleanup } from '../support/cleanup.ts';
import { eventually } from '../support/waiting.ts';
import { auditTournament, HUNG_MS } from './chaos-tournaments.ts';
import { Ledger, must } from './scripted-play.ts';

/** Long enough for an event's time to come during a fault. */
const NOTICE_MS = 2000;

/** A club of two, whose matches have a ledger of their own, since only the club may read them. */
export async function openChaosClub(url: string, seed: string) {
  const ledger = new Ledger(seededRandom(`${seed} club`));
  const [leader, ...members] = await Promise.all([0, 1, 2].map(() => connect({ url })));
  onCleanup(() => [leader, ...members].forEach((client) => client.close()));
  let { group } = await must(leader.request('group:create', { name: 'Chaos', kind: 'club' }));
  leader.on('group', (view) => (group = view));
  for (const client of members) await must(ledger.play(client).request('group:join', { code: group.code }));
  const held = [];

  /** Plays the first of one weekly event after another, and deletes the next that it makes. A second next would stay. */
  async function keepMeeting(isRunning) {
    while (isRunning()) {
      const start = Math.ceil((Date.now() + NOTICE_MS) / 1000) * 1000;
      const name = `Week ${held.length}`;
      const { tournament } = await must(
        leader.request('tournament:create', {
          ...{ name, format: 'swiss', game: 'bulls', rounds: 1, group: group.id },
          ...{ repeat: 'weekly', startsAt: new Date(start).toISOString(), timeZone: 'Asia/Taipei' },
        }),
      );
      const { id } = tournament;
      held.push(id);
      await Promise.all(members.map((client) => must(client.request('tournament:join', { id }))));
      const find = (fits) => eventually(() => group.events.find(fits), HUNG_MS);
      await find((event) => event.id === id && event.status === 'over');
      const next = await find((event) => event.name === name && event.id !== id);
      if (Date.parse(next.startsAt) !== start + 7 * DAY_MS)
        ledger.errors.push(`${name} repeats at ${next.startsAt}.`);
      // Sent again after a lost ack, it finds nothing. The audit checks that the event is gone.
      const deletion = await leader.request('tournament:delete', { id: next.id });
      if (deletion.error?.code !== 'not_found') await must(deletion);
    }
    // The table follows the last result by a moment.
    await eventually(() => group.table[0]?.played >= held.length, HUNG_MS);
  }

  /** Each event must have repeated once, and the table must follow from the standings. `api` reads as the leader. */
  async function audit(api) {
    const counts = { boards: 0, misseated: 0, miscounted: 0 };
    const expected = new Map();
    for (const id of held) {
      for (const [name, count] of Object.entries(await auditTournament(api, id, ledger)))
        counts[name] += count;
      const { standings } = (await api(`tournaments/${id}`)).tournament;
      for (const { entrant, rank } of standings)
        expected.set(
          entrant,
          (expected.get(entrant) ?? 0) + 1 + standings.filter((row) => row.rank > rank).length,
        );
    }
    const { events, table } = (await api(`groups/${group.id}`)).group;
    for (const { name } of events.filter(({ id }) => !held.includes(id)))
      ledger.errors.push(`${name} repeated more than once.`);
    const right = table.filter(
      ({ member, points, played }) => points === expected.get(member) && played === held.length,
    );
    counts.miscounted += members.length - right.length;
    if ((await api(`groups/${group.id}/progress`)).total !== held.length) counts.miscounted++;
    return counts;
  }

  return { leader, held, errors: ledger.errors, keepMeeting, audit };
}
