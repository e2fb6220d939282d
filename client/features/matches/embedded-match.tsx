import type { ReadonlySignal } from '@preact/signals';
import { ExternalLink } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { findGame } from '../../games/registry.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { seatNames } from '../../kit/shell/names.tsx';
import { Fitted } from '../../kit/ui/fitted.tsx';
import { Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { gameLabel } from './labels.ts';
import { Seats } from './seats.tsx';
import { StatusLine } from './status-line.tsx';
import { useMatch, type Seen } from './use-match.ts';
import { verdictOf } from './verdict.ts';
import { GameUnavailable, WithoutGame } from './without-game.tsx';
import './styles/facing.css';
import './styles/embed.css';

const cannotAct = (): Promise<Refused> => Promise.resolve(refuse('not_seated', 'This page only watches.'));

function Foot({ id, children }: { id: string; children: ComponentChildren }): JSX.Element {
  const site = document.querySelector<HTMLMetaElement>('meta[name="application-name"]')?.content;
  return (
    <div class="embed-foot">
      {children}
      <a class="button quiet" href={`m/${id}`}>
        <bdi translate={false}>{site}</bdi>
        <ExternalLink />
      </a>
    </div>
  );
}

function Table({ connected, ...seen }: Seen & { connected: boolean }): JSX.Element {
  const { match, receivedAt } = seen;
  const game = findGame(match.game);
  const screens = useScreens(game);
  if (!game) return match.result ? <WithoutGame match={match} /> : <GameUnavailable />;
  if (!screens) return <Loading />;
  const names = seatNames(match.seats);
  const { headline, reason } = verdictOf(match, screens);
  const note = connected
    ? match.status === 'waiting'
      ? t('Waiting for the second player')
      : headline
    : t('Reconnecting…');
  return (
    <div class={screens.extras?.isFacing ? 'embed-table facing' : 'embed-table'}>
      <h1 class="visually-hidden">{gameLabel(match)}</h1>
      <Seats {...seen} extras={screens.extras} />
      <Fitted>
        {match.state === null ? (
          <p class="empty">{gameLabel(match)}</p>
        ) : (
          <screens.Play
            {...{ match, names, receivedAt, connected }}
            state={match.state}
            act={cannotAct}
            leave={() => undefined}
          />
        )}
      </Fitted>
      <Foot id={match.id}>
        {note === '' ? (
          <StatusLine {...seen} names={names} />
        ) : (
          <p class="status" role="status">
            <b>
              {note} {connected && <small class="muted">{reason}</small>}
            </b>
          </p>
        )}
      </Foot>
    </div>
  );
}

interface EmbedProps {
  id: string;
  /** `refused`: the site is for its members. */
  link: ReadonlySignal<'open' | 'cut' | 'refused'>;
}

/** A match as a spectator sees it, in a frame of any size. What is hidden looks the same as what does not exist. */
export function EmbeddedMatch({ id, link }: EmbedProps): JSX.Element {
  const seen = useMatch(id);
  const isHidden = link.value === 'refused' || (seen?.ok === false && seen.error.code !== 'rate_limited');
  return (
    <main class="embed">
      {seen?.ok === false && seen.error.reason === 'game_unavailable' ? (
        <GameUnavailable />
      ) : isHidden ? (
        <h1 class="embed-none muted centred">{t('This match is private, or is no longer here.')}</h1>
      ) : (
        <Loaded answer={seen}>{(value) => <Table {...value} connected={link.value === 'open'} />}</Loaded>
      )}
    </main>
  );
}
