import type { MatchView } from '../../../shared/protocol/matches.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';

/** Nobody is waited for in solo play, or once a real-time duel is under way. */
export function waitsForPlayers({ game, seats, openingMs }: MatchView): boolean {
  return seats.length > 1 && !(findGame(game)?.isRealTime && openingMs === null);
}

/** What to tell the viewer when the match waits for them, or `null`. */
export function callToAct(match: MatchView): string | null {
  if (match.you === null || !match.seats[match.you]?.toAct || !waitsForPlayers(match)) return null;
  return t(findGame(match.game)?.isRealTime ? 'Get ready' : 'Your move');
}
