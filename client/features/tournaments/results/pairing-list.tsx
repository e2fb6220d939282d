import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { BoardView } from '../../../../shared/protocol/tournaments.ts';
import { SEATS, type Seat } from '../../../../shared/seat.ts';
import { text } from '../../../kit/i18n/catalogue.ts';
import { useText, type Translator } from '../../../kit/i18n/use-text.ts';
import { WORDS } from '../../../kit/i18n/words.ts';
import { Name, nameOf } from '../../../kit/shell/names.tsx';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { pointsLabel, profileOf } from '../labels.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { TOURNAMENT_WORDS } from '../words.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';

const MESSAGES = {
  forfeit: text('Forfeit', '弃权', '棄權'),
  decided: text('Set by the organiser', '组织者裁定', '主辦人裁定'),
  set: text('Set result', '裁定结果', '裁定結果'),
  correct: text('Correct', '更正', '更正'),
  ends: text('This ends their match now.', '这会立即结束他们的对局。', '這會立即結束他們的對局。'),
  replaces: text(
    'This replaces the result in the standings.',
    '这会替换排名中的结果。',
    '這會取代排名中的結果。',
  ),
  cancel: text('Go back', '返回', '返回'),
};

/** How a board ended, if not by play. */
export function kindLabel(
  t: Translator,
  { kind, aborted }: Pick<BoardView, 'kind' | 'aborted'>,
): string | null {
  if (aborted) return t(WORDS.aborted);
  if (kind === null || kind === 'played') return null;
  return t(kind === 'bye' ? TOURNAMENT_WORDS.bye : MESSAGES[kind]);
}

export const isInPlay = ({ kind, aborted }: BoardView): boolean => kind === null && !aborted;

interface SideProps {
  board: BoardView;
  seat: Seat;
  offline?: readonly string[];
}

/** One entrant of a board, and their points. */
export function Side({ board, seat, offline }: SideProps): JSX.Element | null {
  const t = useText();
  const { entrants, names, points, seeds } = board;
  const entrant = entrants[seat];
  if (entrant === null) return null;
  const hasWon = points !== null && points[seat] > points[seat === 0 ? 1 : 0];
  return (
    <span class={hasWon ? 'side won' : 'side'}>
      {seeds && <small class="seed muted">{seeds[seat]}</small>}
      <Name player={profileOf({ entrant, name: names[seat] ?? '' })} />
      {isInPlay(board) && offline?.includes(entrant) && (
        <span class="tag warning">{t(TOURNAMENT_WORDS.offline)}</span>
      )}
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
  const t = useText();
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
        <h2 id={heading}>{t(TOURNAMENT_WORDS.board, board.board)}</h2>
        <p>{t(isInPlay(board) ? MESSAGES.ends : MESSAGES.replaces)}</p>
        {SEATS.map((seat) => {
          const entrant = board.entrants[seat] ?? '';
          return button(
            entrant,
            t(WORDS.wins, nameOf(t, profileOf({ entrant, name: board.names[seat] ?? '' }))),
          );
        })}
        {format !== 'knockout' && button(null, t(WORDS.draw))}
        <RefusalNote error={error} />
        <button type="button" class="button quiet" onClick={onClose}>
          {t(MESSAGES.cancel)}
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
  const t = useText();
  const [opened, setOpened] = useState<BoardView | null>(null);
  const { organiser, canCorrect, offline, you } = tournament;
  const maySet = organiser && canCorrect && round === tournament.round;
  // If the match ends while the dialog is open, it closes, so that no real result is overwritten unseen.
  const deciding = boards.find(({ board, kind }) => board === opened?.board && kind === opened.kind);
  return (
    <>
      <ul class="list boards">
        {boards.map((board) => {
          const kind = kindLabel(t, board);
          const number = t(TOURNAMENT_WORDS.board, board.board);
          const action = t(isInPlay(board) ? MESSAGES.set : MESSAGES.correct);
          const look = t(board.kind === 'played' ? WORDS.replay : WORDS.watch);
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
