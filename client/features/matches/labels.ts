import type { Clock } from '../../../shared/games/meta.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { LeaderboardEntry } from '../../../shared/protocol/rankings.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import { findGame } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { t } from '../../kit/i18n/text.ts';
import { presetLabel } from '../../kit/game/preset-label.ts';

export function presetChoices(game: GameListing): { value: string; label: string; hint?: string }[] {
  return Object.keys(game.presets).map((value) => {
    const hint = game.presetHints?.[value];
    return { value, label: presetLabel(game, value), hint: hint && t(hint) };
  });
}

export function gameLabel({ game: id, preset }: Pick<MatchView, 'game' | 'preset'>): string {
  const game = findGame(id);
  if (!game) return id;
  return Object.keys(game.presets).length > 1
    ? `${t(game.name)} · ${presetLabel(game, preset)}`
    : t(game.name);
}

export function clockLabel(clock: Clock | null): string {
  if (!clock) return t('No clock');
  if (clock.daysPerMove)
    return t('{days, plural, one {# day} other {# days}} a move', { days: clock.daysPerMove });
  return t('{minutes, number} min + {seconds, number} s', {
    minutes: Math.round(clock.initialMs / 600) / 100,
    seconds: clock.incrementMs / 1000,
  });
}

/** Slow play counts in days and hours until its last hour. */
export function timeLeftLabel(leftMs: number, clock: Clock | null): string {
  const hours = Math.round(leftMs / HOUR_MS);
  if (!clock?.daysPerMove || leftMs < HOUR_MS) return formatDuration(Math.ceil(leftMs / 1000) * 1000);
  return t('{days, plural, =0 {{hours}h} other {{hours, plural, =0 {{days}d} other {{days}d {hours}h}}}}', {
    days: Math.floor(hours / 24),
    hours: hours % 24,
  });
}

/** The terms of a duel, besides its options. */
export function termsLabel({ game, clock, rated }: Pick<MatchView, 'game' | 'clock' | 'rated'>): string {
  const rating = t(rated ? 'Rated' : 'Unrated');
  return findGame(game)?.isRealTime ? rating : `${clockLabel(clock)} · ${rating}`;
}

export function ratingLabel({
  rating,
  provisional,
}: Pick<LeaderboardEntry, 'rating' | 'provisional'>): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`;
}
