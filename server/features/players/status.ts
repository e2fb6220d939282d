import { Unreadable } from '../../core/base/errors.ts';
import type { Draft } from '../../core/store/draft.ts';
import { revoke } from './credentials.ts';
import { PLAYER } from './player-record.ts';
import { newPlayer, type Player } from './player.ts';
import { closeReports } from './reports.ts';
import { unsubscribe } from './subscriptions.ts';

/** Ratings stay until the player's matches are resigned, so that their opponents are rated against the truth. */
function erased(player: Player): Player {
  return {
    ...player,
    name: '',
    named: false,
    bot: false,
    admin: false,
    pupil: undefined,
    namedAt: null,
    recoveryHash: null,
    points: {},
    bests: [],
  };
}

/** A damaged record must not shield its player from a ban, so a blank one takes its place. */
async function getOrBlank(draft: Draft, id: string, status: Player['status']): Promise<Player | null> {
  try {
    return await draft.get(PLAYER, id);
  } catch (error) {
    if (!(error instanceof Unreadable) || error.cause !== 'corrupt' || status === 'active') throw error;
    return newPlayer(id, '?');
  }
}

/**
 * Bans, unbans or deletes a player, which also takes them off the boards or puts them back. The record's timer
 * then has a server resign their matches. Gives the player as they were.
 */
export async function setStatus(draft: Draft, id: string, status: Player['status']): Promise<Player | null> {
  const player = await getOrBlank(draft, id, status);
  if (!player || player.status === 'deleted') return player;
  const kept = status === 'deleted' ? erased(await revoke(draft, player, player.devices, 'deleted')) : player;
  draft.put(PLAYER, id, { ...kept, status, evicting: true });
  draft.hints.push({ kind: 'player', id });
  if (status !== 'active') {
    draft.hints.push({ kind: 'revoked', id });
    await Promise.all([closeReports(draft, id), unsubscribe(draft, id)]);
  }
  return player;
}
