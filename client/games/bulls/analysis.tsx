import type { JSX } from 'preact';
import type { AnalysedGuess, Analysis, SeatTotals } from '../../../shared/games/bulls/analysis.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { solves } from '../../../shared/games/bulls/score.ts';
import type { Pair } from '../../../shared/seat.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import type { MatchProps } from '../../kit/game/screens.ts';
import { Chart } from './chart.tsx';
import { Code, ScoreMarks } from './clue.tsx';
import { describeContradiction } from './contradiction.ts';
import { roundsIn } from './frames.ts';
import { Sum } from './sum.tsx';

const MESSAGES = {
  heading: text('Analysis', '复盘分析', '覆盤分析'),
  noGuesses: text('No guesses were made.', '没有猜测记录。', '沒有猜測紀錄。'),
  possible: text('Secrets possible:', '可能的谜底：', '可能的謎底：'),
  probe: template(
    (round: number) =>
      `A probe: clue ${round} says it is not the secret, but it finds out as much as a guess that could be.`,
    (round) => `试探：由第 ${round} 条线索可知它不是谜底，但它带来的信息不比可能猜中的猜法少。`,
    (round) => `試探：由第 ${round} 條線索可知它不是謎底，但它帶來的資訊不比可能猜中的猜法少。`,
  ),
  left: text('Left:', '还剩：', '還剩：'),
  par: text('Best play averages', '最佳玩法平均', '最佳玩法平均'),
  skill: text('Choice of guesses', '猜法的影响', '猜法的影響'),
  goodLuck: text('Good luck', '运气好', '運氣好'),
  badLuck: text('Bad luck', '运气差', '運氣差'),
  luck: text('Luck', '运气', '運氣'),
  tries: text('Tries', '次数', '次數'),
  onCourse: text('Tries, had it gone on', '若继续下去，预计次数', '若繼續下去，預計次數'),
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
  earlier: readonly AnalysedGuess[];
  lastTry: boolean;
}

function AnalysedRow({ row, earlier, lastTry }: RowProps): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const count = (value: number): string => formatNumber(value < 10 ? value : Math.round(value), language);

  function better(): string {
    if (row.before === 1) return t(MESSAGES.onlyOne, row.best);
    if (lastTry) return t(MESSAGES.couldWin, row.best);
    return t(MESSAGES.better, row.best, count(row.bestExpected), count(row.expected));
  }

  const solved = row.before === 1 ? t(MESSAGES.deduced) : t(MESSAGES.lucky, count(row.before));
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
      {row.kind === 'solution' && <p class="muted small">{solved}</p>}
      {row.kind === 'good' && <p class="muted small">{t(MESSAGES.good)}</p>}
      {row.kind === 'probe' && <p class="muted small">{t(MESSAGES.probe, (row.contradicts ?? 0) + 1)}</p>}
      {row.kind === 'mistake' && (
        <p class="bulls-slip small">{describeContradiction(t, row.guess, earlier)}</p>
      )}
      {row.best !== row.guess && <p class="small">{better()}</p>}
      {row.left && row.kind !== 'solution' && (
        <p class="muted small">
          {t(MESSAGES.left)}{' '}
          <span class="bulls-left" translate={false}>
            {row.left.join(' ')}
          </span>
        </p>
      )}
    </li>
  );
}

/** Par, plus what the guesses cost, plus or minus luck. Luck takes the rounding, so that the sum shown is right. */
function SkillAndLuck({ totals, isSolved }: { totals: SeatTotals; isSolved: boolean }): JSX.Element {
  const t = useText();
  const [par, cost, tries] = [tenths(totals.par), tenths(-totals.skill), tenths(totals.tries)];
  const badLuck = tries - par - cost;
  const luck = badLuck === 0 ? MESSAGES.luck : badLuck > 0 ? MESSAGES.badLuck : MESSAGES.goodLuck;
  const signed = (value: number): string => `${value < 0 ? '−' : '+'} ${(Math.abs(value) / 10).toFixed(1)}`;
  return (
    <Sum
      rows={[
        [t(MESSAGES.par), (par / 10).toFixed(1)],
        [t(MESSAGES.skill), signed(cost)],
        [t(luck), signed(badLuck)],
        [t(isSolved ? MESSAGES.tries : MESSAGES.onCourse), String(tries / 10)],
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
  const t = useText();
  return (
    <section class="card stack" aria-label={t(MESSAGES.heading)}>
      <h2>{t(MESSAGES.heading)}</h2>
      <Chart seats={seats} names={names} />
      <div class="bulls-analysis">
        {seats.map((rows, seat) => (
          <div key={seat} class="stack">
            <h3 translate={false}>{names[seat]}</h3>
            {rows.length === 0 && <p class="muted">{t(MESSAGES.noGuesses)}</p>}
            {rows.length > 0 && totals?.[seat] && (
              <SkillAndLuck totals={totals[seat]} isSolved={rows.some(solves)} />
            )}
            <ol aria-label={names[seat]}>
              {rows.map((row, index) => (
                <AnalysedRow
                  key={row.guess}
                  row={row}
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
