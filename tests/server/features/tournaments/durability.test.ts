import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPlayers } from '../../../../server/features/players/player-record.ts';
import { removeExpired } from '../../../../server/features/backup/retention.ts';
import { PAIRING, ENTRANT, TOURNAMENT } from '../../../../server/features/tournaments/records.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { scratchFolder } from '../../../support/cleanup.ts';
import { newStore, runCli } from '../../../support/processes.ts';
import { test, testAlone } from '../../../support/side-by-side.ts';
import { serve, startSite } from '../../../support/site.ts';
import { describeOnBothStores, describeWith } from '../../../support/suites.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

async function moveTo(kind, cup, edit = (text: string) => text) {
  const file = join(scratchFolder(), 'export.jsonl');
  expect((await runCli(['export', file], cup.site.storeEnv)).code).toBe(0);
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
  await cup.site.stop();
  const { env } = await newStore(kind);
  expect(await runCli(['import', file], env)).toMatchObject({ code: 0 });
  await cup.reconnect(await serve(env));
}

describeOnBothStores(
  'a tournament',
  (kind) => {
    test('goes on in the other store after an export in mid-round', async () => {
      const cup = await organise(await startSite(kind), 5, { rounds: 2, pauseMs: 0 });
      await cup.ask('start');
      const [finished, playing] = await cup.seated();
      await cup.play(finished, 0);
      await cup.open(playing);
      const before = await cup.view();
      await moveTo(kind === 'redis' ? 'sqlite' : 'redis', cup);
      expect(await cup.view()).toEqual(before);
      await cup.enter('Late');
      await cup.play(playing, 1);
      for (const board of await cup.seated(2)) await cup.play(board, null);
      const end = await cup.reaches(({ status }) => status === 'over');
      expect(end.standings.map(({ points }) => points)).toEqual([1.5, 1.5, 1.5, 0.5, 0.5, 0.5]);
    });

    test('is kept as long as matches are, and its people are never idle guests', async () => {
      const cup = await organise(await startSite(kind), 3);
      const { store, time } = cup.site.app;
      const people = await readPlayers(
        store,
        [cup.organiser, ...cup.players].map(({ id }) => id),
      );
      expect(people.map(({ unplayedSince }) => unplayedSince)).toEqual([null, null, null, null]);
      await cup.ask('start');
      await cup.ask('finish');
      await cup.reaches(({ playing }) => playing === 0);
      async function recordsAfter(days: number) {
        await removeExpired(cup.site.app, time.wall() + days * DAY_MS, 90, new AbortController().signal);
        let count = 0;
        for (const name of [TOURNAMENT.name, ENTRANT.name, PAIRING.name, 'tournament-code'])
          for await (const batch of store.scanRecords(name)) count += batch.length;
        return count;
      }
      expect([await recordsAfter(89), await recordsAfter(91)]).toEqual([1 + 3 + 2 + 1, 0]);
      expect(await cup.refusal('watch')).toMatchObject({ code: 'not_found' });
    });
  },
  ['redis'],
);

describeWith(['redis'], 'on two servers', () => {
  test('a name goes to one entrant and a round is paired once, whoever races', async () => {
    const site = await startSite('redis');
    const sites = [site, await serve(site.storeEnv)];
    const cup = await organise(site, 0);
    const players = await Promise.all(Array.from({ length: 40 }, (_, index) => sites[index % 2].connect()));
    const acks = await Promise.all(
      players.map((player, index) =>
        player.send('tournament:join', { code: cup.code, name: `Pupil ${index >> 1}` }),
      ),
    );
    expect(acks.filter(({ error }) => error?.code === 'invalid_name')).toHaveLength(20);
    const organisers = [cup.organiser, await cup.organiser.again(sites[1].url)];
    await Promise.all(organisers.map((organiser) => askTournament(organiser, 'start', { id: cup.id })));

    const matches = (await cup.seated()).map(({ match }) => match).sort();
    const stored = [];
    for await (const ids of site.app.store.scanMatches()) stored.push(...ids);
    expect([matches.length, stored.sort()]).toEqual([10, matches]);
    const entered = players.filter((_, index) => acks[index].ok);
    await eventually(() => entered.every((player) => player.events('tournament:update').at(-1)?.entry.match));
    expect(entered.map((player) => player.events('tournament:paired').length)).toEqual(Array(20).fill(1));
  });
});

test('a match that the export of a live store missed is made again, and one that is set aside is a draw', async () => {
  const cup = await organise(await startSite(), 4);
  await cup.ask('start');
  const [missed, damaged] = await cup.seated();
  await moveTo('sqlite', cup, (text) => {
    const lines = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ match }) => match?.id !== missed.match);
    lines.at(-1).lines--;
    return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  });
  await cup.site.app.store.setAside(damaged.match);
  const boards = await eventually(async () => {
    const now = await cup.boards();
    return now[0].match && now[0].match !== missed.match && now[1].kind && now;
  });
  expect(boards).toMatchObject([{ entrants: missed.entrants, kind: null }, { points: [0.5, 0.5] }]);
  await cup.play(boards[0], 0);
});

testAlone('an outage forfeits nobody, and does not shorten an arena', async () => {
  const cup = await organise(await startSite(), 2, { format: 'arena', minutes: 1, showUpMs: 20_000 });
  await cup.ask('start');
  const [board] = await cup.seated();
  await cup.site.stop();
  // The server comes back an hour later by the clock.
  const realNow = Date.now;
  Date.now = () => realNow() + 3_600_000;
  try {
    await cup.site.restart();
    await cup.reconnect();
    expect((await cup.view()).endsInMs).toBeGreaterThan(40_000);
    await cup.play(board, 0);
    expect((await cup.boards())[0]).toMatchObject({ kind: 'played', points: [2, 0] });
  } finally {
    await cup.site.stop();
    Date.now = realNow;
  }
});

test('a tournament finishes without a banned entrant and a deleted organiser', async () => {
  const cup = await organise(await startSite(), 4, { rounds: 2 });
  await cup.ask('start');
  const [banned, other] = await cup.seated();
  const [cheat] = await cup.open(banned);
  await cup.organiser.send('player:delete');
  await runCli(['ban', cheat.id], cup.site.storeEnv);
  await cup.play(other, 0);
  await cup.reaches(({ nextInMs }) => nextInMs !== null);
  expect(await cup.rowOf(cheat)).toMatchObject({ status: 'removed', name: '', points: 0 });
  await cup.site.skip(15_000);
  const [last, bye] = await cup.seated(2);
  expect(bye.kind).toBe('bye');
  await cup.play(last, 0);
  await cup.reaches(({ status }) => status === 'over');
});
