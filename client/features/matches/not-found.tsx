import type { JSX } from 'preact';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { fetchApi } from '../../kit/ui/use-api.ts';
import { GameUnavailable } from './without-game.tsx';

export function MatchNotFound({ id, error }: { id: string; error: Refusal }): JSX.Element {
  if (error.reason === 'game_unavailable') return <GameUnavailable />;
  return <NotFound isOpenedBy={async (code) => (await fetchApi('matches/:id', { id, code })).ok} />;
}
