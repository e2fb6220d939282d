import { BUDGETS, isOverBudget, type Budget } from '../../../shared/protocol/budgets.ts';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import { currentLanguage } from './text.ts';
import { msg, t, type Message } from './text.ts';

const NAMES: Record<Budget, Message> = {
  devices: msg('new players and devices'),
  matches: msg('matches', { context: 'a daily limit' }),
  moves: msg('moves', { context: 'a daily limit' }),
  tournaments: msg('new tournaments'),
  places: msg('names on class lists'),
  groups: msg('new classes, clubs and seasons'),
  pupils: msg('new pupils'),
  entries: msg('entries into tournaments'),
  notes: msg('blocks, reports and device links'),
};

const isBudget = (name: string): name is Budget => Object.keys(BUDGETS).includes(name);

/** Whose daily budget is used up, of what, and until when. `undefined` for any other refusal. */
export function explainBudget(refusal: Refusal): string | undefined {
  const { budget, reason, retryAfterMs = 0 } = refusal;
  if (!isOverBudget(refusal) || budget === undefined || !isBudget(budget)) return undefined;
  const format = new Intl.RelativeTimeFormat(currentLanguage());
  const what = t(NAMES[budget]);
  const when =
    retryAfterMs > HOUR_MS
      ? format.format(Math.ceil(retryAfterMs / HOUR_MS), 'hour')
      : format.format(Math.ceil(retryAfterMs / 60_000), 'minute');
  const { player, address } = BUDGETS[budget];
  return reason === 'player_budget'
    ? t('That would pass your daily limit for {what} ({most, number}). Try again {when}.', {
        what,
        most: player,
        when,
      })
    : t('That would pass your network’s daily limit for {what} ({most, number}). Try again {when}.', {
        what,
        most: address,
        when,
      });
}
