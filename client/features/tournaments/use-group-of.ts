import type { GroupView } from '../../../shared/protocol/groups.ts';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import { useApi } from '../../kit/ui/use-api.ts';
import type { TournamentProps } from './use-tournament.ts';

export interface EventProps extends TournamentProps {
  /** The class or club whose event it is, once that has been read. */
  group: GroupView | undefined;
}

/** A group's event has no code or roster of its own: the group's code and members stand for them. */
export function useGroupOf({ group: id }: TournamentView): GroupView | undefined {
  const answer = useApi('groups/:id', id === undefined ? null : { id });
  return answer?.ok ? answer.value.group : undefined;
}
