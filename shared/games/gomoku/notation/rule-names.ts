import type { Rule } from '../options.ts';
import { Unreadable } from './faults.ts';

/** As Gomocup names its leagues. */
export const LEAGUE_NAMES: Record<Rule, string> = {
  freestyle: 'Freestyle',
  exact: 'Standard',
  renju: 'Renju',
};

/** Piskvork's bits are 1 for exactly five and 4 for Renju, which some programs set together. */
export const RULE_CODES: Record<string, Rule> = { 0: 'freestyle', 1: 'exact', 4: 'renju', 5: 'renju' };

/** The rule that a file names, or `null` if the name says nothing of it, as Go's `Japanese` does. */
export function ruleNamed(name: string): Rule | null {
  if (/^\d+$|caro|pente|connect/i.test(name)) {
    const rule = RULE_CODES[Number(name)];
    if (!rule) throw new Unreadable('rule', name);
    return rule;
  }
  if (/free|fastgame|自由|[无無]禁/i.test(name)) return 'freestyle';
  if (/renju|rif|[连連]珠|有禁/i.test(name)) return 'renju';
  return /standard|exact|[标標][准準]/i.test(name) ? 'exact' : null;
}
