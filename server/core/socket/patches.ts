import { diffViews } from '../../../shared/protocol/patches.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { emit, groupsOf, type Connection } from './connections.ts';

// A patch is made from two views that were each already filtered for their viewer, so it can leak nothing.

/** Notes a view as sent, and gives the one before it if this connection takes patches. */
function replaceSentView({ sentViews }: Connection, view: MatchView): MatchView | undefined {
  const before = sentViews?.get(view.id);
  sentViews?.set(view.id, view);
  return before;
}

/** Connections that were last sent the very same view share a frame, so spectators' patches are encoded once. */
export function emitMatchView(to: readonly Connection[], view: MatchView): void {
  for (const [before, group] of groupsOf(to, (connection) => replaceSentView(connection, view))) {
    if (before) emit(group, 'patch', diffViews(before, view));
    else emit(group, 'match:update', view);
  }
}

/** Only the ack of a move is patched. Any other is whole, so `match:watch` is how a client that lost track starts again. */
export function ackWithView(to: Connection, ack: { ok: true; match: MatchView }, isMove: boolean): object {
  const before = replaceSentView(to, ack.match);
  return before && isMove ? { ok: true, patch: diffViews(before, ack.match) } : ack;
}
