import { Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import { solves } from '../../../shared/games/bulls/score.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import type { MatchProps } from '../../kit/game/screens.ts';
import { AnalysisCard } from './analysis.tsx';
import { ClueList } from './histories.tsx';
import { useWorker } from './use-worker.ts';

const MESSAGES = {
  bot: template(
    (tries: number) => `The hard bot needed ${tries} ${tries === 1 ? 'try' : 'tries'}`,
    (tries) => `困难电脑用了 ${tries} 次`,
    (tries) => `困難電腦用了 ${tries} 次`,
  ),
  beaten: text('You beat it.', '你赢过了它。', '你贏過了它。'),
  matched: text('You matched it.', '你和它打平。', '你和它打平。'),
  failed: text(
    'The analysis could not be loaded. Reload the page.',
    '分析加载失败，请刷新页面。',
    '分析載入失敗，請重新整理頁面。',
  ),
};

/** Under a finished daily puzzle. The server tells nobody about the match that day, so the browser analyses it. */
export function DailyReview({
  match,
  names,
  view,
  day,
}: MatchProps<View, Options> & { view: View; day: string }): JSX.Element {
  const t = useText();
  const { options } = match;
  // The day seeds the bot, so that everyone is compared with the same guesses.
  const { analysis, botClues, hasFailed } = useWorker({ kind: 'review', options, view, botSeed: day });
  const clues = cluesOf(view, 0);
  const tries = clues.some(solves) ? clues.length : Infinity;

  return (
    <>
      {botClues && (
        <section class="card stack">
          <h2 class="heading">
            <Bot />
            {t(MESSAGES.bot, botClues.length)}
          </h2>
          {tries <= botClues.length && (
            <p class="notice good">{t(tries < botClues.length ? MESSAGES.beaten : MESSAGES.matched)}</p>
          )}
          <ClueList clues={botClues} />
        </section>
      )}
      {analysis && clues.length > 0 && <AnalysisCard analysis={analysis} names={names} options={options} />}
      {!analysis && (hasFailed ? <p class="error">{t(MESSAGES.failed)}</p> : <Loading />)}
    </>
  );
}
