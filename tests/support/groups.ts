import { askTournament } from './tournament.ts';
import { guess, playRound, secret, SECRETS } from './duel.ts';
import { eventually } from './waiting.ts';

/** The ack's group. A refusal throws. */
export async function askGroup(player, request: string, payload: object) {
  const ack = await player.send(`group:${request}`, payload);
  if (!ack.ok) throw new Error(`${request} was refused: ${JSON.stringify(ack.error)}`);
  return ack.group;
}

/** Plays a tournament's 1A2B match, which the first of these players wins with their first guess. */
export async function beat(match: string, winner, loser) {
  for (const player of [winner, loser]) await player.ask('match:watch', { id: match });
  const players = [winner, loser].sort((left, right) => left.view(match).you - right.view(match).you);
  await playRound(match, players, SECRETS.map(secret));
  const codes = players.map((player, seat) => (player === winner ? SECRETS[1 - seat] : '0123'));
  await playRound(match, players, codes.map(guess));
}

async function found(site, request, by) {
  const leader = by ?? (await site.connect({ name: 'Leader' }));
  const { id, code, members } = await askGroup(leader, 'create', request);
  const group = {
    id,
    code,
    leader,
    members,
    /** As the leader. */
    ask: (name: string, payload = {}) => askGroup(group.leader, name, { id, ...payload }),
    refusal: async (name: string, payload = {}, from = group.leader) =>
      (await from.send(`group:${name}`, { id, ...payload })).error,
    view: async (as = group.leader) => (await site.api(`groups/${id}`, as)).group,
    reaches: (fits, as = group.leader) => eventually(() => group.view(as).then((view) => fits(view) && view)),
    /** A 1A2B Swiss of one round, unless `settings` say otherwise. */
    hold: (settings = {}) =>
      askTournament(group.leader, 'create', {
        ...{ name: 'Week', format: 'swiss', game: 'bulls', rounds: 1, group: id },
        ...settings,
      }),
    /** An event that these players enter and play. Whoever comes earlier among them wins. It waits for the table. */
    async play(players, settings = {}) {
      const { progressVersion } = await group.view();
      const event = await group.hold(settings);
      for (const player of players) await askTournament(player, 'join', { id: event.id });
      await askTournament(group.leader, 'start', { id: event.id });
      const boards = await eventually(async () => {
        const { boards } = await site.api(`tournaments/${event.id}/rounds/1`, group.leader);
        return boards.every(({ match, kind }) => match || kind) && boards;
      });
      for (const { match, entrants } of boards.filter((board) => board.match))
        await beat(match, ...players.filter(({ member }) => entrants.includes(member)));
      await group.reaches((view) => view.progressVersion > progressVersion);
      return { ...event, boards };
    },
  };
  return group;
}

/** A class with these pupils. Each whom `signIn` gives has a `member` too. */
export async function openClass(site, roster: string[], by = undefined) {
  const group = await found(site, { name: 'Year 7B', kind: 'class', roster }, by);
  const authOf = (name: string) => {
    const { member, pin } = group.members.find((each) => each.name === name);
    return { group: group.code, member, pin };
  };
  const signIn = async (name: string, server = site) =>
    Object.assign(await server.connect(authOf(name)), { member: authOf(name).member });
  return Object.assign(group, { authOf, signIn });
}

/** A club that players with these names have joined. Each of its `players` has a `member` too. */
export async function openClub(site, names: string[], by = undefined) {
  const group = await found(site, { name: 'Tuesday Club', kind: 'club' }, by);
  const players = [];
  for (const name of names) {
    const player = await site.connect({ name });
    players.push(
      Object.assign(player, { member: (await askGroup(player, 'join', { code: group.code })).you }),
    );
  }
  return Object.assign(group, { players });
}

/** Moves the date of servers that run in this process, and leaves match time as it is, as an outage does. */
export function skipDate(servers, ms: number) {
  for (const { time } of new Set(servers.map(({ app }) => app))) {
    const [wall, now] = [time.wall.bind(time), Object.getPrototypeOf(time).now.bind(time)];
    const skipped = (time.skippedMs = (time.skippedMs ?? 0) + ms);
    time.wall = () => wall() + ms;
    time.now = () => now() - skipped;
  }
}
