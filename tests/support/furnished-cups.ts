import { guess, playRound, SECRETS } from './duel.ts';
import { organise } from './tournament.ts';
import { eventually } from './waiting.ts';

const NAMES = ['陈一', 'Bea', 'Çelik', '=Dee'];
/** Long enough that nothing times out while a test looks at the site. */
const UNHURRIED = { showUpMs: 600_000, clock: { initialMs: 3_600_000, incrementMs: 0 } };
const SETTINGS = [
  { format: 'swiss', rounds: 2, listed: true },
  { format: 'round_robin', roster: NAMES },
  { format: 'knockout', roster: [...NAMES, 'Absent'] },
  { format: 'arena', minutes: 180 },
];

async function begin(site, settings) {
  const cup = await organise(site, 0, { ...UNHURRIED, ...settings });
  for (const name of NAMES) await cup.enter(name);
  await cup.ask('start');
  await eventually(async () => (await cup.seated()).length === 2);
  // An arena would pair them again at once.
  if (settings.format === 'arena')
    for (const player of cup.players) await player.ask('tournament:leave', { id: cup.id });
  return cup;
}

async function playToEnd(cup, format: string) {
  for (let round = 1; ; round++) {
    for (const board of await cup.seated(round))
      await cup.play(board, board.board === 2 && format !== 'knockout' ? null : 0);
    const { rounds } = await cup.reaches(({ playing }) => playing === 0);
    if (format === 'arena') await cup.ask('finish');
    if (format === 'arena' || round === rounds) return cup.reaches(({ status }) => status === 'over');
    await cup.ask('next', { round: round + 1 });
  }
}

/** The first board has a result, and the second is in play. */
async function playHalfARound(cup) {
  const [first, second] = await cup.seated();
  await cup.play(first, 1);
  const players = await cup.open(second);
  await cup.reaches(({ playing }) => playing === 1);
  return { match: second.match, tokens: players.map(({ welcome }) => welcome.token) };
}

/** What the API says of a tournament, without what moves by itself. */
async function faceOf(site, id: string, query = '') {
  const { round } = (await site.api(`tournaments/${id}${query}`)).tournament;
  const rounds = Array.from({ length: round }, (_, index) => `/rounds/${index + 1}`);
  const answers = await Promise.all(
    ['', '/crosstable', ...rounds].map((path) => site.api(`tournaments/${id}${path}${query}`)),
  );
  return JSON.parse(
    JSON.stringify(answers, (key, value) => (['version', 'endsInMs'].includes(key) ? undefined : value)),
  );
}

/** Adds a finished and a running tournament of each format, and an open one with a roster. */
export async function furnishCups(site) {
  const keysOf = async ({ id, code, organiser }) => ({
    id,
    code,
    organiser: organiser.welcome.token,
    face: await faceOf(site, id),
  });
  const [finished, running] = [[], []];
  for (const settings of SETTINGS) {
    const over = await begin(site, settings);
    await playToEnd(over, settings.format);
    finished.push(await keysOf(over));
    const cup = await begin(site, settings);
    running.push({ board: await playHalfARound(cup), ...(await keysOf(cup)) });
  }
  const open = await organise(site, 0, { roster: NAMES });
  await open.enter(NAMES[0]);
  return { finished, running, open: await keysOf(open) };
}

async function expectToGoOn(site, { id, code, organiser, board: { match, tokens } }) {
  const players = await Promise.all(tokens.map((token) => site.connect({ token })));
  for (const player of players) await player.ask('match:watch', { id: match });
  await playRound(match, players, [guess(SECRETS[1]), guess('0123')]);
  const view = async () => (await site.api(`tournaments/${id}?code=${code}`)).tournament;
  await eventually(async () => (await view()).playing === 0);
  const { format, standings } = await view();
  expect(standings.filter(({ points }) => points > 0)).toHaveLength(2);

  const teacher = await site.connect({ token: organiser });
  if (format === 'arena') {
    await teacher.ask('tournament:finish', { id });
    await eventually(async () => (await view()).status === 'over');
  } else {
    await teacher.ask('tournament:next', { id, round: 2 });
    await eventually(() => players[0].events('tournament:paired').some((paired) => paired.id !== match));
  }
}

/** Each reads as it did, the running ones go on, and the open one takes a pupil of its roster. */
/** The one change that the changelog names: a place that nobody took has no rank. */
const withoutUnclaimedRanks = (face) =>
  JSON.parse(JSON.stringify(face), (_, row) => (row?.status === 'unclaimed' ? { ...row, rank: null } : row));

export async function expectCups(site, { finished, running, open }) {
  for (const { id, code, face } of [...finished, ...running, open])
    expect(await faceOf(site, id, `?code=${code}`)).toMatchObject(withoutUnclaimedRanks(face));
  await Promise.all(running.map((cup) => expectToGoOn(site, cup)));
  const { roster } = await site.api(`tournaments/code/${open.code}`);
  const free = roster.filter(({ taken }) => !taken);
  expect(free.map(({ name }) => name).sort()).toEqual(NAMES.slice(1).sort());
  const joined = await (
    await site.connect()
  ).send('tournament:join', {
    code: open.code,
    entrant: free[0].entrant,
  });
  expect(joined.tournament.you.name).toBe(free[0].name);
}
