import { Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import { solves } from '../../../shared/games/bulls/score.ts';
import { t } from '../../kit/i18n/text.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import type { MatchProps } from '../../kit/game/screens.ts';
import { AnalysisCard } from './analysis.tsx';
import { ClueList } from './histories.tsx';
import { useWorker } from './use-worker.ts';

/** Under a finished daily puzzle. The server tells nobody about the match that day, so the browser analyses it. */
export function DailyReview({
  match,
  names,
  view,
  day,
}: MatchProps<View, Options> & { view: View; day: string }): JSX.Element {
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
            {t('The hard bot needed {tries, plural, one {# try} other {# tries}}', {
              tries: botClues.length,
            })}
          </h2>
          {tries <= botClues.length && (
            <p class="notice good">{t(tries < botClues.length ? 'You beat it.' : 'You matched it.')}</p>
          )}
          <ClueList clues={botClues} symbols={options.symbols} />
        </section>
      )}
      {analysis && clues.length > 0 && <AnalysisCard analysis={analysis} names={names} options={options} />}
      {!analysis &&
        (hasFailed ? (
          <p class="error">{t('The analysis could not be loaded. Reload the page.')}</p>
        ) : (
          <Loading />
        ))}
    </>
  );
}
