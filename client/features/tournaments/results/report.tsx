import type { JSX } from 'preact';
import type { ReportMistake, ReportRow } from '../../../../shared/protocol/tournaments.ts';
import { findGame } from '../../../games/registry.ts';
import { template, text } from '../../../kit/i18n/catalogue.ts';
import { useLanguage, useText } from '../../../kit/i18n/use-text.ts';
import { Name } from '../../../kit/shell/names.tsx';
import { useModule } from '../../../kit/ui/use-module.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { profileOf } from '../labels.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { TOURNAMENT_WORDS } from '../words.ts';

export const REPORT = text('Class report', '班级报告', '班級報告');

const MESSAGES = {
  mistakes: text('Mistakes worth talking about', '值得讲评的失误', '值得講評的失誤'),
  flawless: text('No guess went against a clue.', '没有任何猜测与线索矛盾。', '沒有任何猜測與線索矛盾。'),
  none: text(
    'The report appears when a match has been played.',
    '有对局结束后，这里会显示报告。',
    '有對局結束後，這裡會顯示報告。',
  ),
  open: template(
    (guess: number) => `Replay guess ${guess}`,
    (guess) => `复盘第 ${guess} 次猜测`,
    (guess) => `覆盤第 ${guess} 次猜測`,
  ),
  pupils: text('Each pupil', '每位学生', '每位學生'),
  solved: text('Solved', '猜中', '猜中'),
  meanTries: text('Mean tries', '平均次数', '平均次數'),
  against: text('Against a clue', '与线索矛盾', '與線索矛盾'),
  key: text(
    'Solved is out of their matches, and mean tries is over those solved. A guess is against a clue if an earlier score had already ruled it out; that is shown out of all their guesses. Strong players sometimes do it on purpose, to learn more.',
    '“猜中”是猜中局数／总局数，平均次数只算猜中的局。“与线索矛盾”是已被之前的结果排除的猜测数／总猜测数。高手有时会故意这样猜，以获得更多信息。',
    '「猜中」是猜中局數／總局數，平均次數只算猜中的局。「與線索矛盾」是已被之前的結果排除的猜測數／總猜測數。高手有時會故意這樣猜，以獲得更多資訊。',
  ),
};

function MistakeItem({ game, mistake }: { game: string; mistake: ReportMistake }): JSX.Element {
  const t = useText();
  const { match, round, index, step, detail } = mistake;
  const mistakeText = useModule(findGame(game)?.loadMistakeText, game);
  return (
    <li>
      <div class="grow">
        <p class="row">
          <b>
            <Name player={profileOf(mistake)} />
          </b>
          <span class="muted small">{t(TOURNAMENT_WORDS.round, round)}</span>
        </p>
        <p>{mistakeText?.(t, detail)}</p>
      </div>
      <a class="button" href={`m/${match}/replay?step=${step}`}>
        {t(MESSAGES.open, index + 1)}
      </a>
    </li>
  );
}

function PupilTable({ rows }: { rows: readonly ReportRow[] }): JSX.Element {
  const t = useText();
  const collator = new Intl.Collator(useLanguage(), { numeric: true });
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={t(MESSAGES.pupils)}>
      <table class="table standings report">
        <thead>
          <tr>
            <th>{t(TOURNAMENT_WORDS.name)}</th>
            <th class="number">{t(MESSAGES.solved)}</th>
            <th class="number">{t(MESSAGES.meanTries)}</th>
            <th class="number">{t(MESSAGES.against)}</th>
          </tr>
        </thead>
        <tbody>
          {[...rows]
            .sort((left, right) => collator.compare(left.name, right.name))
            .map((row) => (
              <tr key={row.entrant}>
                <th scope="row" class="who">
                  <Name player={profileOf(row)} />
                </th>
                <td class="number">{`${row.solved} / ${row.matches}`}</td>
                <td class="number">{row.meanTries?.toFixed(1) ?? '–'}</td>
                <td class="number">{`${row.contradictions} / ${row.guesses}`}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

export function Report({ tournament }: TournamentProps): JSX.Element {
  const t = useText();
  const { id, round, status, playing } = tournament;
  // The report reads every match, so it is asked for again only as rounds end.
  const answer = useApi(
    'tournaments/:id/report',
    { id },
    { on: `${status} ${round} ${String(playing === 0)}` },
  );
  return (
    <Loaded answer={answer}>
      {({ entrants, mistakes }) =>
        entrants.some(({ guesses }) => guesses > 0) ? (
          <>
            <h3>{t(MESSAGES.mistakes)}</h3>
            {mistakes.length === 0 && <p class="muted">{t(MESSAGES.flawless)}</p>}
            <ol class="list mistakes">
              {mistakes.map((mistake) => (
                <MistakeItem
                  key={`${mistake.match} ${mistake.step}`}
                  game={tournament.game}
                  mistake={mistake}
                />
              ))}
            </ol>
            <h3>{t(MESSAGES.pupils)}</h3>
            <PupilTable rows={entrants} />
            <p class="muted small">{t(MESSAGES.key)}</p>
          </>
        ) : (
          <p class="empty">{t(MESSAGES.none)}</p>
        )
      }
    </Loaded>
  );
}
