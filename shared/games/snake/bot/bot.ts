import { shuffled } from '../../../random.ts';
import type { Bot, BotTurn } from '../../game.ts';
import { HEADINGS, type Heading } from '../field.ts';
import type { SnakeAction, SnakeOptions } from '../state.ts';
import type { SnakeView } from '../view.ts';
import { Arena } from './arena.ts';
import { greedyExit, pathExit } from './forage.ts';
import { searchExit } from './hard.ts';

type Turn = BotTurn<SnakeOptions, SnakeView>;

function chooseExit(arena: Arena, exits: number[], turn: Turn): number | undefined {
  const { level, view, random, budgetMs, now } = turn;
  if (level === 'easy') return greedyExit(arena, exits, random);
  if (level === 'medium') return pathExit(arena, exits);
  const deadline = now() + budgetMs;
  const ticksLeft = Math.ceil((view.leftMs ?? Infinity) / view.tickMs);
  return searchExit(arena, exits, { ticksLeft, outOfTime: () => now() >= deadline });
}

function chooseHeading(turn: Turn, heading: Heading): Heading {
  const arena = new Arena(turn.view, turn.seat, turn.options.wrap);
  const ahead = arena.exit(arena.own.head, HEADINGS.indexOf(heading));
  // Ties go to the first exit: straight on if that is open, or else either side.
  const exits = shuffled(arena.openExits(arena.own), turn.random).sort(
    (a, b) => Number(b === ahead) - Number(a === ahead),
  );
  const exit = chooseExit(arena, exits, turn);
  return (exit === undefined ? undefined : arena.headingTo(exit)) ?? heading;
}

export const bot: Bot<SnakeOptions, SnakeAction, SnakeView> = {
  choose(turn) {
    const { phase, snakes } = turn.view;
    if (phase === 'ready') return { type: 'ready' };
    const own = snakes[turn.seat];
    if (phase !== 'running' || !own || own.waiting?.length) return null;
    const heading = chooseHeading(turn, own.heading);
    return heading === own.heading ? null : { type: 'steer', heading };
  },
};
