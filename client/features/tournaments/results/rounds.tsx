import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../kit/i18n/text.ts';
import { LiveBoard } from '../../matches/live-board.tsx';
import { Pager } from '../../../kit/ui/pager.tsx';
import { SelectField } from '../../../kit/ui/fields.tsx';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { isSelfPaced } from '../race/kind.ts';
import { Runs } from '../race/runs.tsx';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { PairingList, isInPlay } from './pairing-list.tsx';
import { PAGE_ROWS } from './standings.tsx';
const LIVE_BOARDS = 2;

function Round({ tournament, round }: TournamentProps & { round: number }): JSX.Element {
  const { id, format } = tournament;
  const [page, setPage] = useState(0);
  // An arena's pairings are in the order that they were made, and the newest matter most.
  const isNewestFirst = format === 'arena';
  const pages = Math.ceil(tournament.boards / PAGE_ROWS);
  const offset = Math.max(0, isNewestFirst ? pages - 1 - page : page) * PAGE_ROWS;
  const answer = useApi(
    'tournaments/:id/rounds/:round',
    { id, round: String(round), offset, limit: PAGE_ROWS },
    { on: useCalmVersion(tournament) },
  );
  return (
    <Loaded answer={answer}>
      {({ boards: pairings, total }) => (
        <>
          <div class="live-pair">
            {pairings
              .flatMap((pairing) => (isInPlay(pairing) ? (pairing.match ?? []) : []))
              .slice(0, LIVE_BOARDS)
              .map((match) => (
                <LiveBoard key={match} id={match} />
              ))}
          </div>
          <PairingList
            tournament={tournament}
            round={round}
            pairings={isNewestFirst ? [...pairings].reverse() : pairings}
          />
          <Pager page={page} hasMore={(page + 1) * PAGE_ROWS < total} onChange={setPage} />
        </>
      )}
    </Loaded>
  );
}

/** The pairings of any round. It follows the latest until another is chosen. */
export function Rounds({ tournament }: TournamentProps): JSX.Element {
  const [chosen, choose] = useState<number | null>(null);
  const usual = isSelfPaced(tournament) ? 1 : tournament.round;
  const round = chosen ?? usual;
  const Content = tournament.format === 'race' ? Runs : Round;
  const choices = Array.from({ length: tournament.round }, (_, index) => ({
    value: index + 1,
    label: t('Round {round}', { round: index + 1 }),
  }));
  return (
    <>
      {choices.length > 1 && (
        <SelectField
          label={t('Round')}
          value={round}
          choices={choices}
          onChange={(next) => choose(next === usual ? null : next)}
        />
      )}
      <Content key={round} tournament={tournament} round={round} />
    </>
  );
}
