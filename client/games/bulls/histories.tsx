import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, targetOf, type View } from '../../../shared/games/bulls/rules.ts';
import { solves, type Clue } from '../../../shared/games/bulls/score.ts';
import { SEATS, type Pair, type Seat } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import type { FrameProps } from '../../kit/game/screens.ts';
import { Code, MASK, ScoreMarks } from './clue.tsx';
import { roundsIn } from './frames.ts';
import type { Notes } from './notes.ts';
import { Race } from './race.tsx';

export interface HistoriesProps {
  options: Options;
  view: View;
  names: Pair<string>;
  you: Seat | null;
  /** Who is to act, or `null` unless a round is open. */
  toAct: Pair<boolean> | null;
  /** How many rows to draw, if not one for each try. */
  rows?: number;
  notes?: Notes;
  masked?: boolean;
}

/** The latest row turns its tiles over, and then shows its score. */
function ClueRow({
  clue,
  symbols,
  notes,
  isLatest,
}: {
  clue: Clue;
  symbols: number;
  notes?: Notes;
  isLatest?: boolean;
}): JSX.Element {
  return (
    <li class={`${solves(clue) ? 'solved' : ''} ${isLatest ? 'latest' : ''}`}>
      <Code code={clue.guess} symbols={symbols} notes={notes} /> <ScoreMarks {...clue} />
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

function History({ seat, ...props }: HistoriesProps & { seat: Seat }): JSX.Element {
  const { options, view, names, toAct } = props;
  const own = seat === props.you;
  const clues = cluesOf(view, seat);
  const target = targetOf(view, seat);
  const shownTarget = props.masked && toAct ? null : target;
  const sealed = !own && toAct?.[seat] === false;
  const blankRows = (props.rows ?? options.tries) - clues.length - (sealed ? 1 : 0);

  return (
    <section
      class={own ? 'card bulls-history own' : 'card bulls-history'}
      aria-label={own ? t('Your guesses') : t('Guesses by {name}', { name: names[seat] })}
    >
      <header>
        <h2 translate={own}>{own ? t('You') : names[seat]}</h2>
        <p title={t('Looking for')}>
          <Search />
          <span class="visually-hidden">{`${t('Looking for')} ${shownTarget === null ? t('a hidden secret') : ''}`}</span>
          <span aria-hidden={shownTarget === null}>
            <Code
              code={shownTarget ?? (target === null ? '?' : MASK).repeat(options.length)}
              symbols={options.symbols}
            />
          </span>
        </p>
      </header>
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
        {sealed && (
          <li>
            <small class="muted">{t('Guess made')}</small>
          </li>
        )}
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

export function Histories(props: HistoriesProps): JSX.Element {
  return (
    <div class="bulls-histories" style={{ '--digits': String(props.options.length) }}>
      {SEATS.slice(0, props.view.guesses.length).map((seat) => (
        <History key={seat} seat={seat} {...props} />
      ))}
    </div>
  );
}

export function Frame({ match, names, frame }: FrameProps<View, Options>): JSX.Element {
  return (
    <div class="stack">
      <Race options={match.options} view={frame} names={names} />
      <Histories
        options={match.options}
        view={frame}
        names={names}
        you={null}
        toAct={null}
        rows={roundsIn(match.state ?? frame)}
      />
    </div>
  );
}
