import { asBotFault, within, type BotPlayer } from './player.ts';
import { startProgram, type Program } from './program.ts';

/** A line that is not JSON is given as it stands, so that the rules refuse it and the refusal quotes it. */
async function nextAction(program: Program): Promise<unknown> {
  let line = '';
  while (!line) line = (await program.receive()).trim();
  try {
    const action: unknown = JSON.parse(line);
    return action;
  } catch {
    return line;
  }
}

/** A program in any language: a view goes in as a line of JSON, and an action comes out. Each game has a process. */
export async function execPlayer(command: string, limitMs: number): Promise<BotPlayer> {
  const start = (): Promise<Program> => startProgram('exec', command, '\n');
  // Started now, so that a wrong command is told before any match begins.
  const unused = [await start()];
  const playing = new Map<string, Program>();

  return {
    async choose(view, seed) {
      const program = playing.get(seed) ?? unused.pop() ?? (await start());
      playing.set(seed, program);
      program.send([JSON.stringify(view)]);
      return within(limitMs, nextAction(program)).catch((error: unknown) => {
        program.kill();
        throw asBotFault(error);
      });
    },
    async endGame(seed) {
      const program = playing.get(seed);
      playing.delete(seed);
      await program?.close();
    },
    async close() {
      await Promise.all([...unused, ...playing.values()].map((program) => program.close()));
    },
  };
}
