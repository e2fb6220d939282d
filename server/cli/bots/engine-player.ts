import { setTimeout as delay } from 'node:timers/promises';
import type { Protocol } from '../../../shared/games/extras.ts';
import { asBotFault, within, type BotPlayer } from './player.ts';
import { startProgram, type Program } from './program.ts';

/** Some engines drop a command that comes in the instant after their move. */
const SETTLE_MS = 20;

/** A program that speaks a game's own protocol, such as a Gomocup engine. `builtIn` plays the steps that it lacks. */
export async function enginePlayer(
  protocol: Protocol<unknown, unknown, unknown>,
  command: string,
  builtIn: BotPlayer,
  budgetMs: number,
  limitMs: number,
): Promise<BotPlayer> {
  const start = (): Promise<Program> => startProgram(protocol.name.toLowerCase(), command, '\r\n');
  let program = await start();
  let engine = protocol.open(program);
  let hasFailed = false;

  return {
    async choose(view, seed) {
      if (protocol.leavesToBot(view.state)) return builtIn.choose(view, seed);
      try {
        if (hasFailed) {
          program = await start();
          engine = protocol.open(program);
          hasFailed = false;
        }
        await delay(SETTLE_MS);
        return await within(limitMs, engine.choose(view.options, view.state, budgetMs));
      } catch (error) {
        hasFailed = true;
        program.kill();
        throw asBotFault(error);
      }
    },
    close() {
      engine.close();
      return program.close();
    },
  };
}
