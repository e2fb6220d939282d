import type { Limits } from '../../core/limits/limits.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import type { DataStore } from '../../core/store/store.ts';
import { setBlocked } from './blocks.ts';
import type { Reactions } from './reactions.ts';

const BLOCKS_PER_MINUTE = 60;

export type BlockListener = (blocked: string, blocker: string) => Promise<unknown>;

interface Parts {
  store: DataStore;
  limits: Limits;
  reactions: Reactions;
  onBlock: readonly BlockListener[];
}

export function socialHandlers({
  store,
  limits,
  reactions,
  onBlock,
}: Parts): Handlers<'match:react' | 'player:block'> {
  const blocking = limits.rate(
    BLOCKS_PER_MINUTE,
    60,
    `A player may block or unblock ${BLOCKS_PER_MINUTE} times a minute.`,
  );
  return {
    'match:react': async ({ player }, { id, reaction }) =>
      (await reactions.send(player.id, id, reaction)) ?? { ok: true },
    async 'player:block'({ player }, { id, blocked }, bill) {
      const refused = blocking.take(player.id) ?? (await setBlocked(store, player.id, id, blocked, bill));
      if (refused) return refused;
      if (blocked) for (const listener of onBlock) await listener(id, player.id);
      return { ok: true };
    },
  };
}
