import type { JSX } from 'preact';
import type { ReportMistake, ReportRow } from '../../../../shared/protocol/tournaments.ts';
import { findGame } from '../../../games/registry.ts';
import { formatNumber } from '../../../kit/i18n/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import { Name } from '../../../kit/shell/names.tsx';
import { useModule } from '../../../kit/ui/use-module.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { inNameOrder, profileOf } from '../labels.ts';
import type { TournamentProps } from '../use-tournament.ts';

function MistakeItem({
  tournament: { game, options },
  mistake,
}: Pick<TournamentProps, 'tournament'> & { mistake: ReportMistake }): JSX.Element {
  const { match, round, index, step, detail } = mistake;
  const mistakeText = useModule(findGame(game)?.extras?.loadMistakeText, game);
  return (
    <li>
      <div class="grow">
        <p class="row">
          <b>
            <Name player={profileOf(mistake)} />
          </b>
          <span class="muted small">{t('Round {round}', { round })}</span>
        </p>
        <p>{mistakeText?.(detail, options)}</p>
      </div>
      <a class="button" href={`m/${match}/replay?step=${step}`}>
        {t('Replay guess {guess}', { guess: index + 1 })}
      </a>
    </li>
  );
}

function PupilTable({ rows }: { rows: readonly ReportRow[] }): JSX.Element {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={t('Each pupil')}>
      <table class="table standings report">
        <thead>
          <tr>
            <th>{t('Name')}</th>
            <th class="number">{t('Solved')}</th>
            <th class="number">{t('Mean tries')}</th>
            <th class="number">{t('Against a clue')}</th>
          </tr>
        </thead>
        <tbody>
          {inNameOrder(rows).map((row) => (
            <tr key={row.entrant}>
              <th scope="row" class="who">
                <Name player={profileOf(row)} />
              </th>
              <td class="number">{`${row.solved} / ${row.matches}`}</td>
              <td class="number">{row.meanTries === null ? '–' : formatNumber(row.meanTries, 1)}</td>
              <td class="number">{`${row.contradictions} / ${row.guesses}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Report({ tournament }: TournamentProps): JSX.Element {
  const { id, round, status, playing } = tournament;
  // A mistake quotes guesses, so a race keeps it until the secret is out.
  const areMistakesKept = tournament.secrets?.length === 0 && status !== 'over';
  // The report reads every match, so it is asked for again only as rounds end.
  const answer = useApi(
    'tournaments/:id/report',
    { id },
    { on: `${status} ${round} ${String(playing === 0)} ${tournament.secrets?.length}` },
  );
  return (
    <Loaded answer={answer}>
      {({ entrants, mistakes }) =>
        entrants.some(({ guesses }) => guesses > 0) ? (
          <>
            <h3>{t('Mistakes worth talking about')}</h3>
            {mistakes.length === 0 && (
              <p class="muted">
                {t(
                  areMistakesKept
                    ? 'They appear once the secret has been revealed.'
                    : 'No guess went against a clue.',
                )}
              </p>
            )}
            <ol class="list mistakes">
              {mistakes.map((mistake) => (
                <MistakeItem
                  key={`${mistake.match} ${mistake.step}`}
                  tournament={tournament}
                  mistake={mistake}
                />
              ))}
            </ol>
            <h3>{t('Each pupil')}</h3>
            <PupilTable rows={entrants} />
            <p class="muted small">
              {t(
                tournament.format === 'race'
                  ? 'Solved is out of the secrets that they tried, and mean tries is over those solved. A guess is against a clue if an earlier score had already ruled it out. Strong players sometimes do it on purpose, to learn more.'
                  : 'Solved is out of their matches, and mean tries is over those solved. A guess is against a clue if an earlier score had already ruled it out; that is shown out of all their guesses. Strong players sometimes do it on purpose, to learn more.',
              )}
            </p>
          </>
        ) : (
          <p class="empty">
            {t(
              tournament.format === 'race'
                ? 'The report appears when somebody has finished a secret.'
                : 'The report appears when a match has been played.',
            )}
          </p>
        )
      }
    </Loaded>
  );
}
