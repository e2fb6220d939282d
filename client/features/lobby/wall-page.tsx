import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLobby } from './use-lobby.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { LiveBoard } from '../matches/live-board.tsx';
import { MatchList } from '../matches/match-list.tsx';
import { useShownMatches } from './use-shown-matches.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { Loading } from '../../kit/ui/loaded.tsx';

const MESSAGES = {
  none: text(
    'No public match just now. They show here as they start.',
    '目前没有公开对局，开局后会自动显示在这里。',
    '目前沒有公開對局，開局後會自動顯示在這裡。',
  ),
  play: text('Start one', '去开一局', '去開一局'),
  more: text('Also being played', '其他进行中的对局', '其他進行中的對局'),
};

const MOST_BOARDS = 12;

/** The public matches in play, for a projector or a stream. */
export function WallPage(): JSX.Element {
  const t = useText();
  const lobby = useLobby();
  const shown = useShownMatches(lobby?.live, MOST_BOARDS);
  const others = lobby?.live.filter(({ id }) => !shown.includes(id)) ?? [];
  useTitle(t(WORDS.wall));
  return (
    <div class="stack">
      <div class="row spread">
        <h1>{t(WORDS.wall)}</h1>
        {lobby && <span class="tag good online">{t(WORDS.online, lobby.online)}</span>}
      </div>
      {!lobby && <Loading />}
      {lobby && shown.length + others.length === 0 && (
        <div class="card narrow stack">
          <p class="empty">
            <Tv />
            {t(MESSAGES.none)}
          </p>
          <a class="button primary" href="./">
            {t(MESSAGES.play)}
          </a>
        </div>
      )}
      <div class={shown.length > 3 ? 'wall' : 'wall few'}>
        {shown.map((id) => (
          <LiveBoard key={id} id={id} />
        ))}
      </div>
      {others.length > 0 && (
        <section class="card">
          <h2>{t(MESSAGES.more)}</h2>
          <MatchList matches={others} empty="" />
        </section>
      )}
    </div>
  );
}
