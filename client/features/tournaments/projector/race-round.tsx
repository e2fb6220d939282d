import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TournamentView } from '../../../../shared/protocol/tournaments.ts';
import { t } from '../../../kit/i18n/text.ts';
import { isRevealed, isSelfPaced } from '../race/kind.ts';
import { triesLabel } from '../race/labels.ts';
import { Lanes } from '../race/lanes.tsx';
import { Revealed } from '../race/revealed.tsx';
import type { TournamentProps } from '../use-tournament.ts';
import { WholeName } from './whole-name.tsx';

/** The most lanes for one column, for two and for three. */
const LANES_THAT_FIT = [4, 12, 24];
const BEST_NAMED = 3;
const LAST_REVEAL_MS = 9000;

/** The whole room, closing in. */
export function RaceInPlay({ tournament }: TournamentProps): JSX.Element {
  const count = tournament.progress?.length ?? 0;
  const columns = 1 + LANES_THAT_FIT.filter((most) => count > most).length;
  return (
    <div
      class="screen-race"
      style={{ '--columns': String(columns), '--rows': String(Math.max(1, Math.ceil(count / columns))) }}
    >
      <Lanes tournament={tournament} />
    </div>
  );
}

/** A round's secret, and who cracked it best. */
export function RaceReveal({ tournament }: TournamentProps): JSX.Element {
  const { round, progress = [], boards: total } = tournament;
  const solvers = progress.filter(({ solved }) => solved);
  const count = solvers.length;
  // The view has only the leading solvers.
  const isExact = count < progress.length || count >= total;
  return (
    <div class="screen-reveal">
      <Revealed tournament={tournament} round={round} />
      <h2>
        {count === 0
          ? t('Nobody cracked it')
          : t(isExact ? '{count} of {total} cracked it' : 'At least {count} of {total} cracked it', {
              count,
              total,
            })}
      </h2>
      <ol class="lanes" hidden={count === 0}>
        {solvers.slice(0, BEST_NAMED).map(({ entrant, name, tries }, order) => (
          <li key={entrant} class="name-bar cracked" style={{ '--order': String(order) }}>
            <WholeName entrant={entrant} name={name} /> <b>{triesLabel(tries)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Whether the room is to see a live round's secret. The last has its moment before the podium. */
export function useReveal(tournament: TournamentView): boolean {
  const { status, round } = tournament;
  const isOver = status === 'over';
  const [hasHadLast, setHadLast] = useState(isOver);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setHadLast(true), LAST_REVEAL_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return !hasHadLast && round > 0 && !isSelfPaced(tournament) && isRevealed(tournament, round);
}
