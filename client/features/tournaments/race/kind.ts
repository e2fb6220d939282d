import type {
  StandingsRow,
  TournamentSummary,
  TournamentView,
} from '../../../../shared/protocol/tournaments.ts';

/** What an event is for. To the server, the first three are all races. */
export const KINDS = ['race', 'homework', 'secret', 'tournament'] as const;

export type Kind = (typeof KINDS)[number];

export const isSelfPaced = ({ closesAt }: TournamentSummary): boolean => closesAt !== undefined;

export function kindOf(tournament: TournamentView): Kind {
  const { format, hasOwnSecrets, hasRoster, rounds, group } = tournament;
  if (format !== 'race') return 'tournament';
  if (!isSelfPaced(tournament)) return 'race';
  return hasOwnSecrets && rounds === 1 && !hasRoster && group === undefined ? 'secret' : 'homework';
}

/** Whether a round of a race has ended, which opens its secret and its matches to all. */
export const isRevealed = ({ secrets = [] }: TournamentView, round: number): boolean =>
  round <= secrets.length;

/** Whether an entrant of a race has played every secret to its end. */
export const hasFinished = ({ rounds }: TournamentSummary, { race }: StandingsRow): boolean =>
  (race?.finished ?? 0) >= (rounds ?? 1);
