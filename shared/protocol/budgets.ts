import type { Refusal } from './errors.ts';

/** How much of one kind of thing a player, and all the players of an address, may add to the store in a day. */
export interface BudgetRow {
  player: number;
  address: number;
  /** Follows the number in a refusal. */
  what: string;
  /** What has been used comes back in equal parts, this often. Every hour, unless given. */
  refillMs?: number;
  /** Each charge is checked against the store and written to it. Only for what is seldom asked for. */
  isExact?: true;
}

const ROWS = {
  // Whoever signs in is not yet a player, so only their address is charged.
  devices: { player: Infinity, address: 6000, what: 'new players and devices' },
  matches: { player: 5000, address: 60_000, what: 'matches' },
  // A clock runs meanwhile, so past this budget play is slowed and not stopped.
  moves: { player: 200_000, address: 3_000_000, what: 'moves', refillMs: 1000 },
  tournaments: { player: 30, address: 1000, what: 'tournaments', isExact: true },
  places: { player: 10_000, address: 30_000, what: 'places on rosters', isExact: true },
  groups: { player: 30, address: 300, what: 'groups and seasons', isExact: true },
  pupils: { player: 2000, address: 6000, what: 'new pupils', isExact: true },
  entries: { player: 500, address: 12_000, what: 'entries into tournaments' },
  notes: { player: 1000, address: 12_000, what: 'blocks, reports, transfer codes and subscriptions' },
} satisfies Record<string, BudgetRow>;

export type Budget = keyof typeof ROWS;

/** Each request names the one that it is charged to. The manual says what a unit of each weighs. */
export const BUDGETS: Record<Budget, BudgetRow> = ROWS;

export const isOverBudget = ({ reason }: Refusal): boolean =>
  reason === 'player_budget' || reason === 'address_budget';
