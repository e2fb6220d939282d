import type { ComponentChildren, JSX } from 'preact';
import type { PagePath } from '../../shared/protocol/pages.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';
import type { GameListing } from './game/screens.ts';

type GamePath = Extract<PagePath, `${string}/:game`>;
type Pages<Path extends PagePath, Props> = Partial<
  Record<Path, () => Promise<(props: Props) => JSX.Element>>
>;
type Part<Props = unknown> = (props: Props & { match: MatchView }) => JSX.Element | null;

/** What a feature puts on the page of a match that belongs to it. */
export interface MatchExtras {
  /** A line above the seats, from start to end. */
  Banner?: Part;
  /** Replaces Rematch or Play again in the result. It holds the one primary button. */
  NextStep?: Part;
  /** Goes around the result's buttons. `isFresh` says whether the match ended while the page showed it. */
  Standing?: Part<{ isFresh: boolean; children: ComponentChildren }>;
  /** How others did. The game places it, in its finished screen. */
  Figures?: Part;
  /** Goes first in the column beside the game. */
  Aside?: Part;
}

/** A feature's `feature.ts` is part of the first download, so it only says how to load things. */
export interface Feature {
  /** By their rows in the table of pages. `id` is the path's parameter. */
  pages?: Pages<Exclude<PagePath, GamePath>, { id: string }>;
  gamePages?: Pages<GamePath, { game: GameListing }>;
  /** A match gets the extras of the first feature in the list that owns it. */
  matches?: { owns: (match: MatchView) => boolean; load: () => Promise<MatchExtras> };
}
