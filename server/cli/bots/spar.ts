import type { Flags } from '../../../shared/games/extras.ts';
import type { Games } from '../../../shared/games/game.ts';
import { chooseSettings, type Choice } from '../../../shared/match/settings.ts';
import type { Pair } from '../../../shared/seat.ts';
import { HostError } from '../../core/base/errors.ts';
import { randomCode } from '../../core/base/random.ts';
import { showProgress } from '../terminal.ts';
import { countFlag, gameNamed, textFlag, timingOf } from './flags.ts';
import { playOffline, sideOf, type OnStep, type Side } from './offline-game.ts';
import { openPlayer } from './open-player.ts';
import { scoreInterval } from './score-interval.ts';

const DEFAULT_GAMES = 100;
const LOSSES_NAMED = 10;
const PROGRESS_MS = 5000;

interface Series extends Choice {
  games: number;
  seed: string;
  /** A game's number, or `lost` for A's first loss. */
  show: number | 'lost' | undefined;
  print: (text: string) => void;
}

interface Tally {
  wins: number;
  draws: number;
  /** The numbers of the games that A lost. */
  lost: number[];
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const describe = ({ wins, draws, lost }: Tally): string => `${wins} won, ${draws} drawn, ${lost.length} lost`;

/** A terminal gets one line that changes. A file or a pipe gets a line now and then. */
function progressLine(): (text: string) => void {
  let shownAt = performance.now();
  return (text) => {
    if (process.stderr.isTTY) return showProgress(text);
    if (text === '' || performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    console.error(text);
  };
}

async function playSeries(
  { game, settings, games, seed, show, print }: Series,
  [a, b]: Pair<Side>,
): Promise<Tally> {
  const tally: Tally = { wins: 0, draws: 0, lost: [] };
  const faults = new Set<string>();
  const progress = progressLine();
  for (let number = 1; number <= games; number++) {
    const sides: Pair<Side> = number % 2 === 1 ? [a, b] : [b, a];
    const steps = [`Game ${number}: ${sides[0].name} in seat 0, ${sides[1].name} in seat 1`];
    const onStep: OnStep = ({ you, state, options }, action) =>
      steps.push(
        `${you === null ? '' : `Seat ${you} plays ${JSON.stringify(action)}\n`}${game.extras?.drawText?.(state, options) ?? JSON.stringify(state)}`,
      );
    const mayShow = show === number || (show === 'lost' && tally.lost.length === 0);
    const { winner, reason, fault } = await playOffline({ game, settings }, sides, {
      seed: `${seed}:${number}`,
      opener: 0,
      onStep: mayShow ? onStep : undefined,
    });

    if (winner === null) tally.draws++;
    else if (sides[winner] === a) tally.wins++;
    else tally.lost.push(number);
    progress('');
    const cause = fault && `${sides[winner === 0 ? 1 : 0].name} ${fault}.`;
    if (cause && !faults.has(cause)) console.error(`Game ${number} is lost because ${cause}`);
    if (cause) faults.add(cause);
    if (mayShow && (show === number || tally.lost.length > 0))
      print(
        [...steps, `${winner === null ? 'A draw' : `${sides[winner].name} wins`}: ${reason}.\n`].join('\n\n'),
      );
    if (number < games) progress(`Game ${number} of ${games}: ${describe(tally)}`);
  }
  return tally;
}

function report({ settings, games, seed }: Series, sides: Pair<Side>, tally: Tally): string {
  const points = tally.wins + tally.draws / 2;
  const [low, high] = scoreInterval(points, games);
  const times = sides.map(
    ({ name, thinking }) => `${name} ${(thinking.ms / Math.max(1, thinking.answers)).toFixed(2)} ms`,
  );
  const [firstLoss] = tally.lost;
  const lost = tally.lost.slice(0, LOSSES_NAMED).join(', ') + (tally.lost.length > LOSSES_NAMED ? ', …' : '');
  return [
    `${sides[0].name} against ${sides[1].name}, ${settings.game} ${settings.preset ?? ''}, seed ${seed}: ${describe(tally)}`,
    `Score: ${percent(points / games)} (95% confidence: ${percent(low)} to ${percent(high)})`,
    `Time a move: ${times.join(', ')}`,
    ...(firstLoss === undefined
      ? []
      : [`Lost games: ${lost}. To see one, add: --seed ${seed} --show ${firstLoss}`]),
  ].join('\n');
}

export async function spar(
  [id = '', nameA = '', nameB = '']: readonly string[],
  flags: Flags,
  games: Games,
): Promise<void> {
  const game = gameNamed(games, id);
  const choice = chooseSettings(games, { game: game.id, preset: textFlag(flags, 'preset') });
  if (!choice.ok) throw new HostError(`--${choice.error.message}`);
  const series: Series = {
    ...choice.value,
    games: countFlag(flags, 'games') ?? DEFAULT_GAMES,
    seed: textFlag(flags, 'seed') ?? randomCode(),
    show: flags.show === 'lost' ? 'lost' : countFlag(flags, 'show'),
    print: flags.json ? console.error : console.log,
  };
  if (typeof series.show === 'number' && series.show > series.games)
    throw new HostError(`--show must be "lost" or a game from 1 to ${series.games}.`);

  const opened: Side[] = [];
  async function open(name: string): Promise<Side> {
    const side = sideOf(name, await openPlayer(games, game, name, timingOf(game, flags)));
    opened.push(side);
    return side;
  }
  try {
    const sides: Pair<Side> = [await open(nameA), await open(nameB)];
    const tally = await playSeries(series, sides);
    const { wins, draws, lost } = tally;
    console.log(
      flags.json
        ? JSON.stringify({ games: series.games, wins, draws, losses: lost.length })
        : report(series, sides, tally),
    );
  } finally {
    await Promise.all(opened.map(({ player }) => player.close()));
  }
}
