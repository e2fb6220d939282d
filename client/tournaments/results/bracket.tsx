import type { JSX } from 'preact';
import type { BoardView } from '../../../shared/protocol/tournament-views.ts';
import { template, text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { useApi } from '../../ui/use-api.ts';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { TOURNAMENT_WORDS } from '../words.ts';
import { isInPlay, kindLabel, Side } from './board-list.tsx';

export const BRACKET = text('Bracket', '晋级图', '晉級圖');

const LAST_ROUNDS = [
  text('Final', '决赛', '決賽'),
  text('Semi-finals', '半决赛', '準決賽'),
  text('Quarter-finals', '四分之一决赛', '八強賽'),
];

const MESSAGES = {
  later: template(
    (round: number) => `The bracket shows round ${round} and later. Earlier rounds are under Boards.`,
    (round) => `晋级图从第 ${round} 轮开始显示，之前的轮次见“对局”。`,
    (round) => `晉級圖從第 ${round} 輪開始顯示，之前的輪次見「對局」。`,
  ),
  matches: template(
    (count: number) => `${count} matches`,
    (count) => `共 ${count} 局`,
    (count) => `共 ${count} 局`,
  ),
};

/** Six rounds begin with 32 boards, which is as tall as a page can usefully be. */
const MOST_ROUNDS = 6;

function Tie({ board }: { board: BoardView }): JSX.Element {
  const t = useText();
  const played = board.matches?.length ?? 0;
  const note = kindLabel(t, board) ?? (played > 1 ? t(MESSAGES.matches, played) : null);
  const content = (
    <>
      <Side board={board} seat={0} /> <Side board={board} seat={1} />{' '}
      {note !== null && <small class="muted">{note}</small>}
      {note === null && isInPlay(board) && <small class="muted">{t(WORDS.watch)}</small>}
    </>
  );
  return board.match === null ? (
    <div class="tie">{content}</div>
  ) : (
    <a class="tie" href={`m/${board.match}`}>
      {content}
    </a>
  );
}

function Column({
  tournament,
  round,
  rounds,
}: TournamentProps & { round: number; rounds: number }): JSX.Element {
  const t = useText();
  const version = useCalmVersion(tournament);
  const input = round > tournament.round ? null : { id: tournament.id, round: String(round) };
  const answer = useApi('tournaments/:id/rounds/:round', input, { on: version });
  const boards = answer?.ok ? answer.value.boards : [];
  const name = LAST_ROUNDS[rounds - round];
  return (
    <div class="bracket-round">
      <h3>{name ? t(name) : t(TOURNAMENT_WORDS.round, round)}</h3>
      <ol>
        {Array.from({ length: 2 ** (rounds - round) }, (_, slot) => {
          const board = boards.find((each) => each.slot === slot);
          return <li key={slot}>{board ? <Tie board={board} /> : <div class="tie vacant" />}</li>;
        })}
      </ol>
    </div>
  );
}

export function Bracket({ tournament }: TournamentProps): JSX.Element {
  const t = useText();
  const rounds = tournament.rounds ?? 1;
  const first = Math.max(1, rounds - MOST_ROUNDS + 1);
  return (
    <>
      {first > 1 && <p class="muted small">{t(MESSAGES.later, first)}</p>}
      <div class="scrolls bracket" tabIndex={0} role="group" aria-label={t(BRACKET)}>
        {Array.from({ length: rounds - first + 1 }, (_, index) => (
          <Column key={index} tournament={tournament} round={first + index} rounds={rounds} />
        ))}
      </div>
    </>
  );
}
