import type { ComponentChildren, JSX } from 'preact';
import type { Rules } from '../../../shared/games/game.ts';
import type { GameMeta } from '../../../shared/games/meta.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { MatchView, Replay } from '../../../shared/protocol/matches.ts';
import type { RaceProgress } from '../../../shared/protocol/tournaments.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';
import type { Message } from '../i18n/text.ts';

export interface MatchProps<View, Options> {
  match: MatchView<View, Options>;
  /** What to call each seat's player, in the viewer's language. Two alike are told apart. */
  names: Pair<string>;
}

export interface PlayProps<View, Options, Action> extends MatchProps<View, Options> {
  /** `match.state`, which is never null here. */
  state: View;
  /** `performance.now()` when this view arrived. Timers count from it. */
  receivedAt: number;
  /** False while reconnecting. */
  connected: boolean;
  /** Answers the view's turn, and retries through outages. The new view arrives as `match`. */
  act(this: void, action: Action): Promise<Decision<unknown>>;
  /** Asks first, then resigns if the viewer is playing, and goes to the home page. */
  leave: () => void;
  /** How others did at the same puzzle, if this is one. It is for the finished screen. */
  figures?: ComponentChildren;
  /** Whose move it is, for a player of a game that `isFacing` to see by their keys. */
  status?: ComponentChildren;
}

export interface FrameProps<View, Options> extends MatchProps<View, Options> {
  frame: View;
}

export interface ReviewProps<View, Options> extends MatchProps<View, Options> {
  /** The replay's steps, and the one that it shows. */
  frames: readonly View[];
  step: number;
  onStep: (step: number) => void;
}

/** One line of the move list. */
export interface StepLabel {
  /** Who took the step, or `null` if nobody did. */
  seat: Seat | null;
  /** The move's number, or `null` for a step that has none. */
  number: number | null;
  /** A few words, such as `H8` or `Takes white`. */
  text: ComponentChildren;
}

/** Why a match was won: what follows "Ada wins", such as `with five in a row`, or what the loser did, such as `crashed`. */
export type Victory = { winner: Message } | { loser: Message };

export interface OptionsProps<Options> {
  options: Options;
  onChange(this: void, options: Options): void;
}

export interface LocalProps {
  /** Goes to the home page. */
  leave: () => void;
}

/** What a game may add to the pages around it. They do without each. */
export interface ScreenExtras<View, Options> {
  /** A few words beside a seat's name, such as its colour or score. */
  SeatNote?(props: MatchProps<View, Options> & { seat: 0 | 1 }): JSX.Element | null;
  /** Goes into the result panel, under the headline. */
  Outcome?(props: MatchProps<View, Options>): JSX.Element | null;
  /** Fields for custom options. They fill a `.fields` grid. */
  OptionsForm?(props: OptionsProps<Options>): JSX.Element;
  /** The options in one line of text. */
  Summary?(props: { options: Options }): JSX.Element;
  /** What a solo game on custom options will not earn, said before it starts. `null` if it earns all. */
  customSoloNote?(options: Options): Message | null;
  /** How to play. Its headings start at `h2`. */
  Help?(): JSX.Element;
  /** Its other result reasons, each as a phrase that suits both players and a spectator. */
  reasons?: Readonly<Record<string, Message>>;
  /** The game's own reasons that give a winner, for a headline that says why. */
  victories?: Readonly<Record<string, Victory>>;
  /** How long a step shows while a replay plays by itself. */
  frameMs?(frame: View): number;
  /**
   * Whether each seat has a board of its own. The page then has one column and the class `facing`: the seats stand
   * above their boards in the order of `sidesOf`, and `Play` shows a player its `status`.
   */
  isFacing?: boolean;
  /** Whether the frame is a square, beside which a phone on its side has room for the controls. */
  isSquare?: boolean;
  /** The steps so far, from a live view: the start first, `state` last. `Frame` draws them for a spectator. */
  history?(state: View, match: MatchView<View, Options>): View[];
  /** Names the step between two neighbours of `history` or `frames`. With it, the pages show a move list. */
  stepLabel?(before: View, after: View, match: MatchView<View, Options>): StepLabel;
  /** Goes under the replay, such as an analysis. */
  Review?(props: ReviewProps<View, Options>): JSX.Element;
}

/** A game's part of the screens. It is loaded on demand; the pages around it are the same for every game. */
export interface GameScreens<View = unknown, Options = unknown, Action = unknown> {
  /** The game itself, for players and spectators, in play and once over. It is mounted anew for each match. */
  Play(props: PlayProps<View, Options, Action>): JSX.Element;
  /** The steps of a finished match, from its start to its end. `replay` also has what the game's rules add to it. */
  frames(replay: Replay<View, Options, Action>): View[];
  Frame(props: FrameProps<View, Options>): JSX.Element;
  extras?: ScreenExtras<View, Options>;
}

/** A game's small board, for the home page, the wall and a projector. It is loaded without the game's screens. */
export interface MiniScreens<View = unknown, Options = unknown> extends Pick<
  ScreenExtras<View, Options>,
  'SeatNote'
> {
  /** It fills a square, and holds nothing to focus. */
  Mini(props: FrameProps<View, Options>): JSX.Element;
  /** How near each seat is to winning, from 0 to 1. With it, a projector shows every match of a round at once. */
  progress?(view: View, options: Options): Pair<number>;
}

/** What the pages of a race need of a game that `hasRace`. It is loaded without the game's screens. */
export interface RaceScreens<Options = unknown> {
  /** Whether these options give a fixed secret, which many can solve. */
  canRace(options: Options): boolean;
  triesIn(options: Options): number;
  /** The secrets in what an organiser typed, and what is wrong with the first that breaks the rules. */
  readSecrets(typed: string, options: Options): { secrets: string[]; problem: string | null };
  /** For typing one secret. It stands inside a form. */
  SecretField(props: { value: string; options: Options; onChange: (typed: string) => void }): JSX.Element;
  /** A secret as it is revealed, or `null` for a hidden one. It scales with the font size, as `Marks` does. */
  Secret(props: { secret: string | null; options: Options }): JSX.Element;
  /** A solver's best score, which must give none of the secret away. */
  Marks(props: { best: Pick<RaceProgress, 'a' | 'b'>; options: Options }): JSX.Element;
  /** How near that score looks, from 0 to 1. */
  closeness(best: Pick<RaceProgress, 'a' | 'b'>, options: Options): number;
}

/** What it takes to play a game against its bot in the browser, on the screens of an online match. */
export interface Practice<Options = unknown, State = unknown, Action = unknown, View = unknown> {
  rules: Rules<Options, State, Action, View>;
  /** A saved action, or `null` if it has the wrong shape. */
  readAction: (value: unknown) => Action | null;
  /** Starts a Web Worker that calls `serveBot`. */
  startBot: () => Worker;
}

/** What a game may add to the rest of the site. Each is loaded when it is first shown. */
export interface ListingExtras {
  loadMini?: () => Promise<MiniScreens>;
  loadRace?: () => Promise<RaceScreens>;
  /** Two players on one device, with no server. The page gives it an `h1`. */
  loadLocal?: () => Promise<(props: LocalProps) => JSX.Element>;
  /** Play against its bot with no server. Not for a real-time game. */
  loadPractice?: () => Promise<Practice>;
  /** A board for studying any position. The page gives it an `h1`. */
  loadAnalysis?: () => Promise<() => JSX.Element>;
  /** If its tournaments have a class report: puts one of the mistakes that its `Reviewer` found into words. */
  loadMistakeText?: () => Promise<(detail: unknown, options: unknown) => ComponentChildren>;
}

/** A game's `meta`, with its words and its icon. It is part of the first download, so it imports no rules. */
export interface GameListing extends GameMeta {
  name: Message;
  tagline?: Message;
  hasNoBot?: boolean;
  /** Its screens have no `Help`. */
  hasNoHelp?: boolean;
  /** A preset that has no name here goes by its key. */
  presetNames?: Readonly<Record<string, Message>>;
  /** One short line for each preset, shown where it is chosen. */
  presetHints?: Readonly<Record<string, Message>>;
  /** A decorative SVG with a 48 × 48 view box. */
  Icon(): JSX.Element;
  /** What a move looks like, for a newcomer on the home page. It is about 5 em high. */
  Teaser?(): JSX.Element;
  load(): Promise<GameScreens>;
  extras?: ListingExtras;
}
