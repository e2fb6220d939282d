import { Check, Search, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { warmthOf } from '../../../shared/games/bulls/chase.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, targetOf, type View } from '../../../shared/games/bulls/rules.ts';
import { solves, type Clue } from '../../../shared/games/bulls/score.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { FrameProps } from '../../kit/game/screens.ts';
import { sidesOf } from '../../kit/game/sides.ts';
import { t } from '../../kit/i18n/text.ts';
import { Code, MASK, ScoreMarks } from './clue.tsx';
import { roundsIn } from './frames.ts';
import type { Notes } from './notes.ts';
import { Race } from './race.tsx';
import { SlipperyNote } from './slippery-note.tsx';
import { useSecretsLeft } from './use-secrets-left.ts';

/** With no more secrets left than this, a player is closing in. */
const FEW_LEFT = 8;
const HEARTBEAT = [700, 880].map((delayMs) => ({ hz: 110, ms: 140, delayMs, volume: 0.3 }));

export interface HistoriesProps {
  options: Options;
  view: View;
  names: Pair<string>;
  you: Seat | null;
  /** Who is to act, or `null` unless a round is open. */
  toAct: Pair<boolean> | null;
  /** From `useSecretsLeft`, for an open round. */
  left?: Pair<number>;
  /** How many rows to draw, if not one for each try. */
  rows?: number;
  notes?: Notes;
  masked?: boolean;
  /** What the viewer types into, in their next row. */
  entry?: ComponentChildren;
}

interface ClueRowProps {
  clue: Clue;
  symbols: number;
  notes?: Notes;
  isLatest?: boolean;
}

/** It glows with its score. The latest row turns its tiles over, and then its marks land one by one. */
function ClueRow({ clue, symbols, notes, isLatest }: ClueRowProps): JSX.Element {
  const { length } = clue.guess;
  return (
    <li
      class={`scored ${solves(clue) ? 'solved' : ''} ${isLatest ? 'latest' : ''}`}
      style={{ '--warmth': String(warmthOf(clue, length)) }}
    >
      <Code code={clue.guess} symbols={symbols} notes={notes} /> <ScoreMarks {...clue} length={length} />
    </li>
  );
}

export function ClueList({ clues, symbols }: { clues: readonly Clue[]; symbols: number }): JSX.Element {
  return (
    <ol class="bulls-rows">
      {clues.map((clue) => (
        <ClueRow key={clue.guess} clue={clue} symbols={symbols} />
      ))}
    </ol>
  );
}

/** The next row of somebody else's board: whether they have guessed, and what their clues would let them do. */
function TheirRow({
  left,
  hasGuessed,
  isRival,
}: {
  left: number;
  hasGuessed: boolean;
  isRival: boolean;
}): JSX.Element {
  const { announce, play } = useDevice();
  const threat = left === 1 ? t('One guess away!') : left <= FEW_LEFT ? t('Closing in') : null;
  useEffect(() => {
    if (!isRival || left !== 1) return;
    announce(t('Your opponent’s clues now leave only one secret.'));
    play(HEARTBEAT);
  }, [left === 1]);
  return (
    <li class={left === 1 ? 'waiting danger' : threat ? 'waiting near' : 'waiting'}>
      <small>
        {hasGuessed ? <Check /> : threat && <TriangleAlert />}{' '}
        <span class={hasGuessed && threat ? 'visually-hidden' : undefined}>
          {hasGuessed && t('Guess made')}
        </span>{' '}
        {threat ?? (!hasGuessed && t('Thinking…'))}
      </small>
    </li>
  );
}

function History({ seat, side, ...props }: HistoriesProps & { seat: Seat; side: number }): JSX.Element {
  const { options, view, names, toAct, you, entry } = props;
  const own = seat === you;
  const clues = cluesOf(view, seat);
  const target = targetOf(view, seat);
  const shownTarget = props.masked && toAct ? null : target;
  const left = props.left?.[seat] ?? Infinity;
  const hasNextRow = own ? Boolean(entry) : toAct !== null && left > 0 && clues.length < options.tries;
  const blankRows = (props.rows ?? options.tries) - clues.length - Number(hasNextRow);

  return (
    <section
      class={`card bulls-history side-${side} ${own ? 'own' : ''} ${hasNextRow && !own && left === 1 ? 'danger' : ''}`}
      aria-label={own ? t('Your guesses') : t('Guesses by {name}', { name: names[seat] })}
    >
      <h2 translate={own}>{own ? t('You') : names[seat]}</h2>
      <p class="bulls-target" title={t('Looking for')}>
        <span class="visually-hidden">{`${t('Looking for')} ${shownTarget === null ? t('a hidden secret') : ''}`}</span>
        <span aria-hidden={shownTarget === null}>
          <Code
            code={shownTarget ?? (target === null ? '?' : MASK).repeat(options.length)}
            symbols={options.symbols}
          />
        </span>
        <span class="bulls-score">
          <Search />
        </span>
      </p>
      <ol class="bulls-rows">
        {clues.map((clue) => (
          <ClueRow
            key={clue.guess}
            clue={clue}
            symbols={options.symbols}
            notes={own && toAct ? props.notes : ''}
            isLatest={clue === clues.at(-1)}
          />
        ))}
        {hasNextRow &&
          (own ? (
            <li class="typing">
              {entry}
              <span class="bulls-score" />
            </li>
          ) : (
            <TheirRow left={left} hasGuessed={toAct?.[seat] === false} isRival={you !== null} />
          ))}
        {Array.from({ length: blankRows }, (_, row) => (
          <li key={row} class="blank" aria-hidden="true">
            <Code code={' '.repeat(options.length)} symbols={options.symbols} />
            <span class="bulls-score" />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The viewer's board leads, and while they play it has the larger share. */
export function Histories(props: HistoriesProps): JSX.Element {
  const { options, view, you, toAct } = props;
  return (
    <div
      class={you !== null && toAct ? 'stage bulls-histories playing' : 'stage bulls-histories'}
      style={{ '--digits': String(options.length) }}
    >
      {sidesOf(you, view.guesses.length).map((seat, side) => (
        <History key={seat} {...{ seat, side }} {...props} />
      ))}
    </div>
  );
}

/** What a spectator sees. A step back in a running match is as tall as the match, so the buttons under it stay. */
export function Frame({
  match,
  names,
  frame,
  toAct = null,
}: FrameProps<View, Options> & Partial<Pick<HistoriesProps, 'toAct'>>): JSX.Element {
  const { options, status, state } = match;
  const left = useSecretsLeft(options, frame, null);
  const rows = status === 'over' ? roundsIn(state ?? frame) : undefined;
  return (
    <div class="bulls-watched">
      <SlipperyNote options={options} />
      <Race {...{ options, names, left }} view={frame} />
      <Histories {...{ options, names, toAct, rows, left }} view={frame} you={null} />
    </div>
  );
}
