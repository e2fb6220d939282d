import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PairingView } from '../../../../shared/protocol/tournaments.ts';
import { formatDuration } from '../../../kit/i18n/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import { Name } from '../../../kit/shell/names.tsx';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { Pager } from '../../../kit/ui/pager.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { profileOf } from '../labels.ts';
import { PAGE_ROWS } from '../results/standings.tsx';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { isRevealed, isSelfPaced } from './kind.ts';
import { triesLabel } from './labels.ts';
import { Revealed } from './revealed.tsx';

/** The most runs that one answer holds. Two answers hold any race. */
const RUNS_FETCHED = 1000;

function byMerit({ run: left }: PairingView, { run: right }: PairingView): number {
  if (!left?.solved || !right?.solved) return Number(right?.solved ?? false) - Number(left?.solved ?? false);
  return left.tries - right.tries || left.ms - right.ms;
}

function runLabel({ run, kind, aborted }: PairingView): string {
  if (run?.solved) return `${triesLabel(run.tries)} · ${formatDuration(run.ms)}`;
  if (aborted) return t('Aborted');
  if (kind === null) return t('Still solving');
  return t(!run?.tries ? 'Did not guess' : run.timedOut ? 'Out of time' : 'Not cracked');
}

/** How each solver did on one secret, best first. */
export function Runs({ tournament, round }: TournamentProps & { round: number }): JSX.Element {
  const { id, you, total } = tournament;
  const [page, setPage] = useState(0);
  const how = { on: useCalmVersion(tournament, 2000 + total * 5) };
  const input = { id, round: String(round) };
  const first = useApi('tournaments/:id/rounds/:round', input, how);
  const rest = useApi(
    'tournaments/:id/rounds/:round',
    total > RUNS_FETCHED ? { ...input, offset: RUNS_FETCHED } : null,
    how,
  );
  const isOpen = isRevealed(tournament, round);
  return (
    <Loaded answer={first}>
      {({ boards }) => {
        const runs = [...boards, ...(rest?.ok ? rest.value.boards : [])].sort(byMerit);
        return (
          <>
            <Revealed tournament={tournament} round={round} />
            {!isOpen && tournament.status !== 'over' && (
              <p class="muted centred">
                {t(
                  isSelfPaced(tournament)
                    ? 'The secret and the guesses stay hidden until it closes.'
                    : 'The secret and the guesses stay hidden until the round ends.',
                )}
              </p>
            )}
            <ul class="list pairings runs">
              {runs.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map((each) => {
                const { board, entrants, names, run, match } = each;
                return (
                  <li key={board} class={entrants[0] === you?.entrant ? 'own' : undefined}>
                    <span class="grow">
                      <Name player={profileOf({ entrant: entrants[0], name: names[0] })} />
                      <span class={run?.solved ? 'small' : 'muted small'}>{runLabel(each)}</span>
                    </span>
                    {isOpen && match !== null && run && run.tries > 0 && (
                      <a
                        class="button quiet"
                        aria-label={`${t('Replay')}: ${names[0]}`}
                        href={`m/${match}/replay`}
                      >
                        {t('Replay')}
                      </a>
                    )}
                  </li>
                );
              })}
            </ul>
            <Pager page={page} hasMore={(page + 1) * PAGE_ROWS < runs.length} onChange={setPage} />
          </>
        );
      }}
    </Loaded>
  );
}
