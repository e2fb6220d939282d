import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';
import { Seats } from './seats.tsx';
import { verdictOf } from './verdict.ts';

/** What is left to show of a finished match whose game the host has taken off the list. */
export function WithoutGame({ match }: { match: MatchView }): JSX.Element {
  const { headline, reason } = verdictOf(match, {});
  return (
    <div class="narrow stack">
      <Seats match={match} receivedAt={0} />
      <section class="card stack centred">
        <h1>{headline}</h1>
        {reason !== '' && <p>{reason}</p>}
        <p class="muted">{t('This site no longer has the game {game}.', { game: match.game })}</p>
      </section>
    </div>
  );
}

/** In place of a match that cannot be shown until its game is back. The list of games comes with the page. */
export function GameUnavailable(): JSX.Element {
  return (
    <section class="card narrow stack centred">
      <h1>{t('This game is not available just now')}</h1>
      <p class="muted">{t('The match is kept. Reload this page once the host has brought the game back.')}</p>
    </section>
  );
}
