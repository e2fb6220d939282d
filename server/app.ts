import type { Config } from './core/base/config.ts';
import type { Core, Feature } from './core/feature.ts';
import { openCore, type Surroundings } from './core/open-core.ts';
import { Serving } from './core/serving.ts';
import { admin } from './features/admin/feature.ts';
import { backup } from './features/backup/feature.ts';
import { bots } from './features/bots/feature.ts';
import { daily } from './features/daily/feature.ts';
import { groups } from './features/groups/feature.ts';
import { inbox } from './features/inbox/feature.ts';
import { lobby } from './features/lobby/feature.ts';
import { matches } from './features/matches/feature.ts';
import { matchmaking } from './features/matchmaking/feature.ts';
import { members } from './features/members/feature.ts';
import { players } from './features/players/feature.ts';
import { push } from './features/push/feature.ts';
import { rankings } from './features/rankings/feature.ts';
import { site } from './features/site/feature.ts';
import { social } from './features/social/feature.ts';
import { tournaments } from './features/tournaments/feature.ts';

/** Each may use those before it. Their effects on a match run in this order too. */
const FEATURES: readonly Feature[] = [
  matches,
  bots,
  players,
  rankings,
  social,
  matchmaking,
  daily,
  tournaments,
  groups,
  inbox,
  push,
  lobby,
  admin,
  site,
  members,
  backup,
];

export const RECORD_KINDS = FEATURES.flatMap(({ kinds }) => kinds);

export type App = Pick<Core, 'store' | 'games' | 'kinds' | 'time' | 'health'> &
  Pick<Serving, 'stop'> & { port: number };

export async function startApp(config: Config, surroundings: Surroundings): Promise<App> {
  const effects = FEATURES.flatMap((feature) => feature.effects);
  const core = await openCore(config, surroundings, { kinds: RECORD_KINDS, effects });
  const running = FEATURES.map((feature) => feature.start(core));
  const serving = new Serving(core, running, {
    welcome: inbox.of(core).welcome,
    playerWith: (token) => players.of(core).accounts.playerWith(token),
    gate: members.of(core).gate,
    readSite: site.of(core).read,
  });
  try {
    // Listening first lets `/readyz` say why the server is not ready yet.
    const port = await serving.listen();
    await backup.of(core).migrate();
    await serving.open();
    return { ...core, port, stop: serving.stop };
  } catch (error) {
    await serving.stop();
    throw error;
  }
}
