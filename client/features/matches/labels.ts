import type { Clock } from '../../../shared/games/meta.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { LeaderboardEntry } from '../../../shared/protocol/rankings.ts';
import { findGame } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import type { Translator } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';

const HOUR_MS = 3_600_000;

export function presetChoices(
  t: Translator,
  game: GameListing,
): { value: string; label: string; hint?: string }[] {
  return Object.entries(game.presets).map(([value, name]) => {
    const hint = game.presetHints?.[value];
    return { value, label: t(name), hint: hint && t(hint) };
  });
}

export function gameLabel(t: Translator, { game: id, preset }: Pick<MatchView, 'game' | 'preset'>): string {
  const game = findGame(id);
  return game ? `${t(game.name)} · ${t(game.presets[preset ?? ''] ?? WORDS.custom)}` : id;
}

export function clockLabel(t: Translator, clock: Clock | null): string {
  if (!clock) return t(WORDS.noClock);
  if (clock.daysPerMove) return t(WORDS.daysPerMove, clock.daysPerMove);
  return t(WORDS.clock, Math.round(clock.initialMs / 600) / 100, clock.incrementMs / 1000);
}

/** Slow play counts in days and hours until its last hour. */
export function timeLeftLabel(t: Translator, leftMs: number, clock: Clock | null): string {
  const hours = Math.round(leftMs / HOUR_MS);
  if (!clock?.daysPerMove || leftMs < HOUR_MS) return formatDuration(Math.ceil(leftMs / 1000) * 1000);
  return t(WORDS.daysAndHours, Math.floor(hours / 24), hours % 24);
}

/** The terms of a duel, besides its options. */
export function termsLabel(
  t: Translator,
  { game, clock, rated }: Pick<MatchView, 'game' | 'clock' | 'rated'>,
): string {
  const rating = t(rated ? WORDS.rated : WORDS.unrated);
  return findGame(game)?.realTime ? rating : `${clockLabel(t, clock)} · ${rating}`;
}

export function ratingLabel({
  rating,
  provisional,
}: Pick<LeaderboardEntry, 'rating' | 'provisional'>): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`;
}
