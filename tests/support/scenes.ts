// What arbitrary input is aimed at. A scene has `sound` payloads, whose fields go together, and other `values` that
// mean something in a field of that name. A payload's `as` is who sends it, if that is not the admin.
import { DAY_MS } from '../../shared/time.ts';
import { guess, hostWins, openDuel } from './duel.ts';
import { NUMBERS, TEXTS } from './fuzz.ts';
import { writeGame } from './outside-games.ts';
import { connectPlayer, getJson, startDuel } from './player.ts';
import { emptyStore, runCli, spawnServer, type StoreKind } from './processes.ts';
import { startPushService } from './push.ts';
import { eventually } from './waiting.ts';

const after = (ms: number) => new Date(Date.now() + ms).toISOString();

/** A process of its own, so that making up payloads never holds it up. It posts only to a receiver on loopback. */
export async function startStage(kind: StoreKind) {
  const receiver = await startPushService();
  const env = { ...(await emptyStore(kind)), GAMES: writeGame() };
  const settings = { ...receiver.settings, WEBHOOK_URL: `${receiver.origin}/hook`, RATE_LIMIT: 'off' };
  const server = await spawnServer({ ...env, ...settings });
  const connect = (auth = {}, options = {}) => connectPlayer(server.url, auth, options);
  const ada = await connect({ name: 'Ada' });
  const adminCode = /admin#(\S+)/.exec((await runCli(['admin'], env)).stdout)[1];
  await ada.ask('admin:claim', { code: adminCode });

  const { subscription } = receiver.newDevice();
  const { endpoint, keys } = subscription;
  const dates = [0, 1000, -1000, DAY_MS, 59 * DAY_MS, 366 * DAY_MS].map(after);
  const values = {
    name: ['Cy', 'Ada'],
    game: ['bulls', 'gomoku', 'snake', 'nim'],
    preset: ['standard', 'classic', 'renju', 'colours', 'slippery'],
    options: [{}, { size: 9 }, { wrap: true }, { slippery: true }].concat(
      ['length', 'symbols', 'tries'].flatMap((name) => [1, 2, 6, 11].map((value) => ({ [name]: value }))),
    ),
    clock: [
      null,
      { initialMs: 5000, incrementMs: 0 },
      { daysPerMove: 1 },
      { daysPerMove: 2, initialMs: 5000 },
      {},
    ],
    action: [guess('0123'), { type: 'place', x: 1, y: 1 }, { type: 'ready' }, { type: 'undo' }, ...NUMBERS],
    secrets: [['0123'], ['０１ ２３', '1123'], TEXTS],
    startsAt: [...dates, '0000-01-01T00:00:00Z', '9999-12-31T23:59:59-23:59', '2030-01-01T00:00Z'],
    closesAt: [...dates, '9999-12-31T23:59:59Z'],
    repeat: ['weekly'],
    timeZone: ['Europe/London', 'asia / kathmandu', 'Etc/GMT+12', 'EST5EDT', '+08:00', 'Mars/Olympus'],
    names: [['Cy', 'Di'], [], ...TEXTS.map((text) => [text, text])],
    subscription: TEXTS.flatMap((text) => [
      { endpoint: text, keys },
      { endpoint: endpoint + text, keys },
      { endpoint, keys: { ...keys, auth: keys.auth + text } },
      { endpoint, keys: { ...keys, p256dh: text + keys.p256dh } },
    ]),
    language: ['ja', 'zh-TW', 'es;q=0.5, *'],
    day: ['2026-02-30', '2026-01-01'],
  };
  Object.assign(values, { roster: values.names, lang: values.language });
  return { server, env, connect, ada, adminCode, subscription, values };
}

/** Gives the ack. A refusal throws. */
export async function got(player, name: string, payload = {}) {
  const ack = await player.send(name, payload);
  if (!ack.ok) throw new Error(`${name} was refused: ${JSON.stringify(ack.error)}`);
  return ack;
}

export async function newClass({ ada, connect }) {
  const { group } = await got(ada, 'group:create', { name: 'Class', kind: 'class', roster: ['Cy', 'Di'] });
  const [{ member, pin }] = group.members;
  const auth = { group: group.code, member, pin };
  return { group, auth, pupil: await connect(auth) };
}

async function matches({ ada }, ming) {
  const waiting = await ming.ask('match:create', { game: 'gomoku', open: true });
  const challenge = await ming.ask('match:create', { game: 'snake', challenge: ada.id });
  const [over, playing] = [await hostWins(ada, ming), await openDuel(ada, ming)];
  const nim = await startDuel(ada, ming, { game: 'nim' });
  const usual = { actionId: 'a', game: 'bulls', invite: waiting.invite, turn: 0, action: 1 };
  return {
    sound: [
      { ...usual, id: playing, turn: 1, action: guess('0123') },
      { ...usual, id: nim, as: ming },
      ...[nim, over, waiting.id, challenge.id].map((id) => ({ ...usual, id })),
    ],
    values: { challenge: [ming.id, ada.id], player: [ming.id], format: ['sgf', 'psq', 'txt'] },
  };
}

async function tournaments(stage, ming) {
  const { ada, connect } = stage;
  const [other, { group }] = [await connect(), await newClass(stage)];
  const sound = [];
  for (const terms of [
    { format: 'swiss', announce: true },
    { format: 'knockout' },
    { format: 'arena', game: 'nim' },
    { format: 'race' },
    { format: 'race', closesAt: after(DAY_MS) },
  ]) {
    const request = { name: 'Cup', game: 'bulls', listed: true, ...terms };
    const { id, code } = (await got(ada, 'tournament:create', request)).tournament;
    for (const [index, player] of [ming, other].entries())
      await player.ask('tournament:join', { code, name: 'AB'[index] });
    const { tournament } = await got(ada, terms.closesAt ? 'tournament:watch' : 'tournament:start', { id });
    const [entrant, second] = tournament.standings.map((row) => row.entrant);
    const fields = { ...request, id, code, entrant, other: second, winner: entrant, round: 1, board: 1 };
    sound.push(fields, { ...fields, as: ming });
  }
  for (const terms of [
    { roster: ['Cy', 'Di'] },
    { group: group.id, startsAt: after(DAY_MS), repeat: 'weekly', timeZone: 'Europe/London' },
    { group: group.id, format: 'race', secrets: ['0123'], closesAt: after(DAY_MS) },
  ]) {
    const request = { name: 'Cup', game: 'bulls', format: 'round_robin', ...terms };
    const { id, code, standings } = (await got(ada, 'tournament:create', request)).tournament;
    sound.push({ ...request, id, code, entrant: standings[0]?.entrant });
  }
  return { sound, values: { group: [group.id] } };
}

async function groups(stage, ming) {
  const { group, pupil } = await newClass(stage);
  const club = (await got(stage.ada, 'group:create', { name: 'Club', kind: 'club' })).group;
  const joined = (await got(ming, 'group:join', { code: club.code })).group;
  const fieldsOf = ({ id, code, kind }, { members }) => ({
    id,
    code,
    kind,
    member: members.at(-1).member,
    player: ming.id,
    season: 1,
  });
  const [ofClass, ofClub] = [fieldsOf(group, group), fieldsOf(club, joined)];
  return {
    sound: [ofClass, ofClub, { ...ofClass, as: pupil }, { ...ofClub, as: ming }],
    values: { player: [pupil.id, stage.ada.id] },
  };
}

async function players(stage, ming) {
  const { ada, adminCode, subscription } = stage;
  const { pupil } = await newClass(stage);
  const { code } = await got(ada, 'admin:invite');
  const usual = { id: ming.id, other: ada.id, game: 'bulls', preset: 'standard', code, subscription };
  return {
    sound: [usual, { ...usual, id: pupil.id, code: adminCode }, { ...usual, id: ada.id, as: ming }],
    values: { id: ['bot-hard'], player: [ming.id], query: ['A', ming.id] },
  };
}

async function seasons({ ada, server }, ming) {
  await hostWins(ada, ming);
  await got(ada, 'admin:clear-board', { game: 'bulls' });
  const { id } = await eventually(
    async () => (await getJson(server.url, 'api/seasons/bulls')).body.seasons?.[0],
  );
  return { sound: [{ game: 'bulls', id }], values: {} };
}

/** The scene that a request, route or page of this name is about. */
export function sceneFor(name: string) {
  if (/^(api\/)?(match|invites|m\/|embed)/.test(name)) return matches;
  if (/^(api\/)?(tournament|t\/|join)/.test(name)) return tournaments;
  if (name.startsWith('api/seasons')) return seasons;
  return /^(api\/)?(group|g\/)/.test(name) ? groups : players;
}
