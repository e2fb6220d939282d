import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { BoardView } from '../../../../shared/protocol/tournaments.ts';
import { SEATS, type Seat } from '../../../../shared/seat.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { Name, nameOf } from '../../../kit/shell/names.tsx';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { pointsLabel, profileOf } from '../labels.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';

const MESSAGES = {
  forfeit: msg('Forfeit'),
  decided: msg('Set by the organiser'),
};

/** How a board ended, if not by play. */
export function kindLabel({ kind, aborted }: Pick<BoardView, 'kind' | 'aborted'>): string | null {
  if (aborted) return t('Aborted');
  if (kind === null || kind === 'played') return null;
  return t(kind === 'bye' ? 'Bye' : MESSAGES[kind]);
}

export const isInPlay = ({ kind, aborted }: BoardView): boolean => kind === null && !aborted;

interface SideProps {
  board: BoardView;
  seat: Seat;
  offline?: readonly string[];
}

/** One entrant of a board, and their points. */
export function Side({ board, seat, offline }: SideProps): JSX.Element | null {
  const { entrants, names, points, seeds } = board;
  const entrant = entrants[seat];
  if (entrant === null) return null;
  const hasWon = points !== null && points[seat] > points[seat === 0 ? 1 : 0];
  return (
    <span class={hasWon ? 'side won' : 'side'}>
      {seeds && <small class="seed muted">{seeds[seat]}</small>}
      <Name player={profileOf({ entrant, name: names[seat] ?? '' })} />
      {isInPlay(board) && offline?.includes(entrant) && <span class="tag warning">{t('Offline')}</span>}
      {points && <b class="side-points">{pointsLabel(points[seat])}</b>}
    </span>
  );
}

interface ResultDialogProps extends TournamentProps {
  round: number;
  board: BoardView;
  onClose: () => void;
}

function ResultDialog({ tournament: { id, format }, round, board, onClose }: ResultDialogProps): JSX.Element {
  const heading = useId();
  const { send, error } = useRequest();
  const button = (winner: string | null, label: string): JSX.Element => (
    <button
      key={winner}
      type="button"
      class="button"
      onClick={() => send('tournament:decide', { id, round, board: board.board, winner }, onClose)}
    >
      {label}
    </button>
  );
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading}>{t('Board {board}', { board: board.board })}</h2>
        <p>
          {t(isInPlay(board) ? 'This ends their match now.' : 'This replaces the result in the standings.')}
        </p>
        {SEATS.map((seat) => {
          const entrant = board.entrants[seat] ?? '';
          return button(
            entrant,
            t('{name} wins', { name: nameOf(profileOf({ entrant, name: board.names[seat] ?? '' })) }),
          );
        })}
        {format !== 'knockout' && button(null, t('Draw'))}
        <RefusalNote error={error} />
        <button type="button" class="button quiet" onClick={onClose}>
          {t('Go back')}
        </button>
      </div>
    </Dialog>
  );
}

interface BoardListProps extends TournamentProps {
  round: number;
  boards: readonly BoardView[];
}

/** Boards with their results, and for the organiser the way to set each. Key it by the round. */
export function BoardList({ tournament, round, boards }: BoardListProps): JSX.Element {
  const [opened, setOpened] = useState<BoardView | null>(null);
  const { organiser, canCorrect, offline, you } = tournament;
  const maySet = organiser && canCorrect && round === tournament.round;
  // If the match ends while the dialog is open, it closes, so that no real result is overwritten unseen.
  const deciding = boards.find(({ board, kind }) => board === opened?.board && kind === opened.kind);
  return (
    <>
      <ul class="list boards">
        {boards.map((board) => {
          const kind = kindLabel(board);
          const number = t('Board {board}', { board: board.board });
          const action = t(isInPlay(board) ? 'Set result' : 'Correct');
          const look = t(board.kind === 'played' ? 'Replay' : 'Watch');
          return (
            <li key={board.board} class={you && board.entrants.includes(you.entrant) ? 'own' : undefined}>
              <span class="board-number muted">{board.board}</span>
              <span class="grow">
                <Side board={board} seat={0} offline={offline} />{' '}
                <Side board={board} seat={1} offline={offline} />
              </span>
              <span class="board-actions">
                {kind !== null && <span class="tag">{kind}</span>}
                {board.match !== null && (isInPlay(board) || board.kind === 'played') && (
                  <a
                    class="button quiet"
                    aria-label={`${look}: ${number}`}
                    href={`m/${board.match}${board.kind === 'played' ? '/replay' : ''}`}
                  >
                    {look}
                  </a>
                )}
                {maySet && board.entrants[1] !== null && (
                  <button
                    type="button"
                    class="button quiet"
                    aria-label={`${action}: ${number}`}
                    onClick={() => setOpened(board)}
                  >
                    {action}
                  </button>
                )}
              </span>
            </li>
          );
        })}
      </ul>
      {deciding && (
        <ResultDialog
          tournament={tournament}
          round={round}
          board={deciding}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
