import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { BoardList } from '../results/pairing-list.tsx';
import type { TournamentProps } from '../use-tournament.ts';
import { CodeCard } from './code-card.tsx';
import { People } from './people.tsx';

const MESSAGES = {
  playing: text('Still playing', '仍在对局', '仍在對局'),
  none: text(
    'No board is in play. To correct a result, see Boards below.',
    '现在没有对局。要更正结果，请看下方的“对局”。',
    '現在沒有對局。要更正結果，請看下方的「對局」。',
  ),
};

function Unfinished({ tournament }: TournamentProps): JSX.Element {
  const t = useText();
  const { round, playing, unfinished = [] } = tournament;
  return (
    <section class="card stack desk-boards">
      <h2 class="heading">
        <Hourglass /> {t(MESSAGES.playing)}
        <span class="tag strong">{playing}</span>
      </h2>
      {playing === 0 && <p class="empty">{t(MESSAGES.none)}</p>}
      <BoardList key={round} tournament={tournament} round={round} boards={unfinished} />
    </section>
  );
}

/** What the organiser, and any admin, sees besides what everybody does. */
export function Desk({ tournament }: TournamentProps): JSX.Element {
  const { status, code } = tournament;
  const codeCard = code !== undefined && <CodeCard tournament={tournament} code={code} />;
  if (status === 'over') return <People tournament={tournament} />;
  return (
    <div class="columns desk">
      {status === 'open' ? codeCard : <Unfinished tournament={tournament} />}
      <div class="stack">
        <People tournament={tournament} />
        {status === 'running' && codeCard}
      </div>
    </div>
  );
}
