import type { JSX } from 'preact';
import type { AnalysedGuess, Analysis, SeatTotals } from '../../../shared/games/bulls/analysis.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { solves } from '../../../shared/games/bulls/score.ts';
import type { Pair } from '../../../shared/seat.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import type { MatchProps } from '../../kit/game/screens.ts';
import { Chart } from './chart.tsx';
import { Code, CodeList, ScoreMarks } from './clue.tsx';
import { describeContradiction } from './contradiction.ts';
import { roundsIn } from './frames.ts';
import { Sum } from './sum.tsx';
import { inSentence } from './pegs.ts';
import { Sentence } from './symbol.tsx';

interface RowProps {
  row: AnalysedGuess;
  earlier: readonly AnalysedGuess[];
  lastTry: boolean;
  options: Options;
}

function AnalysedRow({ row, earlier, lastTry, options: { symbols } }: RowProps): JSX.Element {
  const best = inSentence(row.best, symbols);
  const count = (value: number): string => formatNumber(value < 10 ? value : Math.round(value));

  function better(): string {
    if (row.before === 1) return t('Better: only {best} was still possible.', { best });
    if (lastTry) return t('Better: {best} fits every clue, so it could have won.', { best });
    return t('Better: {best} leaves {fewer} on average, not {played}.', {
      best,
      fewer: count(row.bestExpected),
      played: count(row.expected),
    });
  }

  const solved =
    row.before === 1
      ? t('Worked out: nothing else was possible.')
      : t('Cracked, on a chance of 1 in {count}.', { count: count(row.before) });
  return (
    <li>
      <p class="row">
        <Code code={row.guess} symbols={symbols} /> <ScoreMarks {...row} length={row.guess.length} />
        <span class="bulls-narrowing">
          <span class="visually-hidden">{` ${t('Secrets possible:')} `}</span>
          {`${count(row.before)} → `}
          <strong>{count(row.after)}</strong>
        </span>
      </p>
      {row.kind === 'solution' && <p class="muted small">{solved}</p>}
      {row.kind === 'good' && <p class="muted small">{t('A good guess.')}</p>}
      {row.kind === 'probe' && (
        <p class="muted small">
          {t(
            'A probe: clue {round} says it is not the secret, but it finds out about as much as a guess that could be.',
            { round: (row.contradicts ?? 0) + 1 },
          )}
        </p>
      )}
      {row.kind === 'mistake' && (
        <p class="bulls-slip small">
          <Sentence text={describeContradiction(row.guess, earlier, symbols) ?? ''} />
        </p>
      )}
      {row.best !== row.guess && (
        <p class="small">
          <Sentence text={better()} />
        </p>
      )}
      {row.left && row.kind !== 'solution' && (
        <p class="muted small">
          {t('Left:')} <CodeList codes={row.left} symbols={symbols} />
        </p>
      )}
    </li>
  );
}

/** Par, plus what the guesses cost, plus or minus luck. Luck takes the rounding, so that the sum shown is right. */
function SkillAndLuck({ totals, isSolved }: { totals: SeatTotals; isSolved: boolean }): JSX.Element {
  const [par, cost, tries] = [tenths(totals.par), tenths(-totals.skill), tenths(totals.tries)];
  const badLuck = tries - par - cost;
  const luck = badLuck === 0 ? msg('Luck') : badLuck > 0 ? msg('Bad luck') : msg('Good luck');
  const signed = (value: number): string =>
    `${value < 0 ? '−' : '+'} ${formatNumber(Math.abs(value) / 10, 1)}`;
  return (
    <Sum
      rows={[
        [t('Best play averages'), formatNumber(par / 10, 1)],
        [t('Choice of guesses'), signed(cost)],
        [t(luck), signed(badLuck)],
        [t(isSolved ? 'Tries' : 'Tries, had it gone on'), String(tries / 10)],
      ]}
    />
  );
}

const tenths = (value: number): number => Math.round(10 * value);

interface CardProps {
  analysis: Analysis;
  names: Pair<string>;
  options: Options;
}

export function AnalysisCard({ analysis: { seats, totals }, names, options }: CardProps): JSX.Element {
  return (
    <section class="card stack" aria-label={t('Analysis')}>
      <h2>{t('Analysis')}</h2>
      <Chart seats={seats} names={names} />
      <div class="bulls-analysis">
        {seats.map((rows, seat) => (
          <div key={seat} class="stack">
            <h3 translate={false}>{names[seat]}</h3>
            {rows.length === 0 && <p class="muted">{t('No guesses were made.')}</p>}
            {rows.length > 0 && totals?.[seat] && (
              <SkillAndLuck totals={totals[seat]} isSolved={rows.some(solves)} />
            )}
            <ol aria-label={names[seat]}>
              {rows.map((row, index) => (
                <AnalysedRow
                  key={row.guess}
                  row={row}
                  options={options}
                  earlier={rows.slice(0, index)}
                  lastTry={index === options.tries - 1}
                />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

/** The route serves every game, so it does not know the shape of this one's answer. */
const isAnalysis = (answer: object): answer is Analysis => 'seats' in answer;

export function Review({ match, names }: MatchProps<View, Options>): JSX.Element {
  const played = match.state !== null && roundsIn(match.state) > 0 && match.result?.reason !== 'aborted';
  const answer = useApi('matches/:id/analysis', played ? { id: match.id } : null);
  if (!played) return <></>;
  return (
    <Loaded answer={answer}>
      {(analysis) =>
        isAnalysis(analysis) ? (
          <AnalysisCard analysis={analysis} names={names} options={match.options} />
        ) : (
          <></>
        )
      }
    </Loaded>
  );
}
