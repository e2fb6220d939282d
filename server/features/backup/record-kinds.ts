import { HEALTH_REPORT } from '../../core/cluster/health.ts';
import { ATTEMPT, HISTORY, PUZZLE } from '../daily/records.ts';
import { ABORTS } from '../matchmaking/aborts.ts';
import { CHALLENGE } from '../matchmaking/challenges.ts';
import { ADMIN_RECORD_KINDS } from '../admin/record-kinds.ts';
import { MATCH_CREATION } from '../matchmaking/invitations.ts';
import { OFFERS } from '../matchmaking/offers.ts';
import { LAST_MEETING } from '../matchmaking/ladder.ts';
import { TICKET } from '../matchmaking/tickets.ts';
import { RECOVERY_LINK, REVOKED_TOKEN, TRANSFER } from '../players/credentials.ts';
import { PLAYER } from '../players/player-record.ts';
import { PRACTICE } from '../rankings/practice.ts';
import { REPORTS } from '../players/reports.ts';
import { RATED_STARTS } from '../rankings/rating-results.ts';
import { TRUSTED_DATE } from '../../core/cluster/trusted-date.ts';
import { BLOCKS } from '../social/blocks.ts';
import { VERSUS } from '../social/versus.ts';
import type { RecordKind } from '../../core/store/records.ts';
import { BOARD, TOURNAMENT_CREATIONS, ENTRANT, TOURNAMENT } from '../tournaments/records.ts';

/** Every kind of record. Export, import, migration and retention go through this list, and a test finds any that is missing. */
export const RECORD_KINDS: readonly RecordKind[] = [
  HEALTH_REPORT,
  TRUSTED_DATE,
  PLAYER,
  TRANSFER,
  RECOVERY_LINK,
  REVOKED_TOKEN,
  REPORTS,
  ...ADMIN_RECORD_KINDS,
  MATCH_CREATION,
  TICKET,
  LAST_MEETING,
  ABORTS,
  CHALLENGE,
  OFFERS,
  BLOCKS,
  VERSUS,
  RATED_STARTS,
  PRACTICE,
  PUZZLE,
  ATTEMPT,
  HISTORY,
  // In this order, so that a live export has every board that a header counts, and every entrant on a board.
  TOURNAMENT,
  BOARD,
  ENTRANT,
  TOURNAMENT_CREATIONS,
];

export const EXPORTED_KINDS = RECORD_KINDS.filter(({ exported }) => exported);

/** Stored under a player's id, and erased with the player. */
export const PERSONAL_KINDS: readonly RecordKind[] = [PRACTICE, HISTORY, BLOCKS];
