import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useModule } from '../../kit/ui/use-module.ts';

type Part = (props: { match: MatchView }) => JSX.Element | null;

/** What a match that belongs to something larger puts on its page. */
export interface MatchExtras {
  /** A line above the seats, from start to end. */
  Banner?: Part;
  /** Replaces Rematch or Play again in the result, and a solo game's records. It holds the one primary button. */
  NextStep?: Part;
}

/** The table of such matches. Each kind's parts are loaded on demand. */
const KINDS: { applies: (match: MatchView) => boolean; load: () => Promise<MatchExtras> }[] = [
  {
    applies: ({ tournament }) => tournament !== undefined,
    load: () => import('../tournaments/match-extras.tsx'),
  },
  { applies: ({ daily }) => daily !== undefined, load: () => import('../daily/match-extras.tsx') },
];

const NONE: MatchExtras = {};

/** `undefined` while they load. */
export function useMatchExtras(match: MatchView): MatchExtras | undefined {
  const kind = KINDS.find(({ applies }) => applies(match));
  const extras = useModule(kind?.load, kind);
  return kind ? extras : NONE;
}
