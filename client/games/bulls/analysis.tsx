import type { JSX } from 'preact';
import type { AnalysedGuess } from '../../../shared/games/bulls/analysis.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { score, scoreText, solves } from '../../../shared/games/bulls/score.ts';
import { template, text } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/formats.ts';
import { useLanguage, useText } from '../../i18n/use-text.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useApi } from '../../ui/use-api.ts';
import type { MatchProps } from '../screens.ts';
import { Chart } from './chart.tsx';
import { Code, ScoreMarks } from './clue.tsx';
import { roundsIn } from './histories.tsx';

const MESSAGES = {
  heading: text('Analysis', '复盘分析', '覆盤分析'),
  noGuesses: text('No guesses were made.', '没有猜测记录。', '沒有猜測紀錄。'),
  possible: text('Secrets possible:', '可能的谜底：', '可能的謎底：'),
  contradicts: template(
    (round: number, guess: string, got: string, would: string) =>
      `Contradicts clue ${round}: ${guess} scored ${got}, but would have scored ${would} against this.`,
    (round, guess, got, would) =>
      `与第 ${round} 条线索矛盾：若这是谜底，${guess} 应得 ${would}，而不是 ${got}。`,
    (round, guess, got, would) =>
      `與第 ${round} 條線索矛盾：若這是謎底，${guess} 應得 ${would}，而不是 ${got}。`,
  ),
  better: template(
    (best: string, fewer: string, played: string) =>
      `Better: ${best} leaves ${fewer} on average, not ${played}.`,
    (best, fewer, played) => `更好的猜法：${best}，平均剩 ${fewer} 种，而不是 ${played} 种。`,
    (best, fewer, played) => `更好的猜法：${best}，平均剩 ${fewer} 種，而不是 ${played} 種。`,
  ),
  onlyOne: template(
    (best: string) => `Better: only ${best} was still possible.`,
    (best) => `更好的猜法：此时只可能是 ${best}。`,
    (best) => `更好的猜法：此時只可能是 ${best}。`,
  ),
  couldWin: template(
    (best: string) => `Better: ${best} fits every clue, so it could have won.`,
    (best) => `更好的猜法：${best} 符合所有线索，有机会猜中。`,
    (best) => `更好的猜法：${best} 符合所有線索，有機會猜中。`,
  ),
  good: text('A good guess.', '猜得好。', '猜得好。'),
  deduced: text(
    'Worked out: nothing else was possible.',
    '推理得出：只剩这一种可能。',
    '推理得出：只剩這一種可能。',
  ),
  lucky: template(
    (count: string) => `Cracked, on a chance of 1 in ${count}.`,
    (count) => `在 ${count} 种可能中一举猜中。`,
    (count) => `在 ${count} 種可能中一舉猜中。`,
  ),
};

interface RowProps {
  row: AnalysedGuess;
  rows: readonly AnalysedGuess[];
  lastTry: boolean;
}

function AnalysedRow({ row, rows, lastTry }: RowProps): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const count = (value: number): string => formatNumber(value < 10 ? value : Math.round(value), language);
  const broken = row.contradicts === null ? undefined : rows[row.contradicts];

  function advice(): string {
    if (solves(row)) return row.before === 1 ? t(MESSAGES.deduced) : t(MESSAGES.lucky, count(row.before));
    if (row.best === row.guess) return t(MESSAGES.good);
    if (row.before === 1) return t(MESSAGES.onlyOne, row.best);
    if (lastTry) return t(MESSAGES.couldWin, row.best);
    return t(MESSAGES.better, row.best, count(row.bestExpected), count(row.expected));
  }

  return (
    <li>
      <p class="row">
        <Code code={row.guess} /> <ScoreMarks {...row} />
        <span class="bulls-narrowing">
          <span class="visually-hidden">{` ${t(MESSAGES.possible)} `}</span>
          {`${count(row.before)} → `}
          <strong>{count(row.after)}</strong>
        </span>
      </p>
      {broken && (
        <p class="bulls-slip small">
          {t(
            MESSAGES.contradicts,
            rows.indexOf(broken) + 1,
            broken.guess,
            scoreText(broken),
            scoreText(score(row.guess, broken.guess)),
          )}
        </p>
      )}
      <p class={row.best === row.guess ? 'muted small' : 'small'}>{advice()}</p>
    </li>
  );
}

export function Review({ match, names }: MatchProps<View, Options>): JSX.Element {
  const t = useText();
  const played = match.state !== null && roundsIn(match.state) > 0 && match.result?.reason !== 'aborted';
  const answer = useApi('matches/:id/analysis', played ? { id: match.id } : null);
  if (!played) return <></>;

  return (
    <section class="card stack" aria-label={t(MESSAGES.heading)}>
      <h2>{t(MESSAGES.heading)}</h2>
      <Loaded answer={answer}>
        {({ seats }) => (
          <>
            <Chart seats={seats} names={names} />
            <div class="bulls-analysis">
              {seats.map((rows, seat) => (
                <div key={seat}>
                  <h3>{names[seat]}</h3>
                  {rows.length === 0 && <p class="muted">{t(MESSAGES.noGuesses)}</p>}
                  <ol aria-label={names[seat]}>
                    {rows.map((row, index) => (
                      <AnalysedRow
                        key={row.guess}
                        row={row}
                        rows={rows}
                        lastTry={index === match.options.tries - 1}
                      />
                    ))}
                  </ol>
                </div>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}
