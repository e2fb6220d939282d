import type { TournamentSummary, TournamentView } from '../../../../shared/protocol/tournaments.ts';

/** What an event is for. To the server, the first three are all races. */
export const KINDS = ['race', 'homework', 'secret', 'tournament'] as const;

export type Kind = (typeof KINDS)[number];

export const isSelfPaced = ({ closesAt }: TournamentSummary): boolean => closesAt !== undefined;

export function kindOf(tournament: TournamentView): Kind {
  const { format, hasOwnSecrets, hasRoster, rounds } = tournament;
  if (format !== 'race') return 'tournament';
  if (!isSelfPaced(tournament)) return 'race';
  return hasOwnSecrets && rounds === 1 && !hasRoster ? 'secret' : 'homework';
}
