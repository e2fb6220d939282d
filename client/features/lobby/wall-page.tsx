import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLobby } from './use-lobby.ts';
import { t } from '../../kit/i18n/text.ts';
import { LiveBoard } from '../matches/live-board.tsx';
import { MatchList } from '../matches/match-list.tsx';
import { RecentMatches } from './recent-matches.tsx';
import { useShownMatches } from './use-shown-matches.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import './lobby.css';

const MOST_BOARDS = 12;

/** The public matches in play, for a projector or a stream. */
export function WallPage(): JSX.Element {
  const lobby = useLobby();
  const shown = useShownMatches(lobby?.live, MOST_BOARDS);
  const others = lobby?.live.filter(({ id }) => !shown.includes(id)) ?? [];
  useTitle(t('Live matches'));
  return (
    <div class="stack">
      <div class="row spread">
        <h1>{t('Live matches')}</h1>
        {lobby && <span class="tag good online">{t('{count} online', { count: lobby.online })}</span>}
      </div>
      {!lobby && <Loading />}
      {lobby && shown.length + others.length === 0 && (
        <div class="card narrow stack">
          <p class="empty">
            <Tv />
            {t('No public match just now. They show here as they start.')}
          </p>
          <a class="button primary" href="./">
            {t('Start one')}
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
          <h2>{t('Also being played')}</h2>
          <MatchList matches={others} empty="" />
        </section>
      )}
      <RecentMatches />
    </div>
  );
}
