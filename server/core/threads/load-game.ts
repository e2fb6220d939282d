import { z } from 'zod';
import type { Game } from '../../../shared/games/game.ts';
import { adapt } from '../games/adapter.ts';
import { importDefinition } from '../games/definition.ts';

const GAMES_FOLDER = new URL('../../../shared/games/', import.meta.url);
const gameModule = z.object({ default: z.custom<Game>() });

/** A game cannot be sent to a thread, so each task says which module has it. */
export async function loadGame(module: string): Promise<Game> {
  if (module.startsWith('file:')) return adapt(await importDefinition(module), module, () => undefined);
  return gameModule.parse(await import(new URL(module, GAMES_FOLDER).href)).default;
}
