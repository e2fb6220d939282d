import type { ComponentChildren, JSX } from 'preact';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { gameLabel, ratingLabel, termsLabel } from '../matches/labels.ts';
import { Name, nameOf } from '../../kit/shell/names.tsx';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { useOffers } from '../matches/use-offers.ts';

function OfferRow({
  match,
  among,
  children,
}: {
  match: MatchSummary;
  among: readonly MatchSummary[];
  children: ComponentChildren;
}): JSX.Element {
  const game = findGame(match.game);
  const { player = null, rating } = match.seats[0] ?? {};
  return (
    <li class="match-row">
      {game && <game.Icon />}
      <a class="match-row-text offer" href={`m/${match.id}`}>
        <Name
          player={player}
          among={among.map(({ seats }) => seats[0]?.player ?? null)}
          rating={rating && ratingLabel(rating)}
        />
        <span class="muted small">
          {gameLabel(match)} · {termsLabel(match)}
        </span>
      </a>
      {children}
    </li>
  );
}

/** The waiting matches that anyone may take. */
export function OpenMatches({ matches }: { matches: readonly MatchSummary[] }): JSX.Element {
  const { accept, error } = useOffers();
  // Oldest first, so that a new one moves no other under a finger.
  const shown = [...matches].sort((left, right) => left.at.localeCompare(right.at));
  return (
    <section class="card">
      <h2>{t('Open matches')}</h2>
      <ul class="list">
        {shown.map((match, place) => (
          <OfferRow key={match.id} match={match} among={shown}>
            <TakeButton match={match} place={place} onTake={() => accept(match.id)} />
          </OfferRow>
        ))}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}

/** It rests for a moment after its row has moved up, since a tap then was meant for the row that went. */
function TakeButton({
  match,
  place,
  onTake,
}: {
  match: MatchSummary;
  place: number;
  onTake: () => void;
}): JSX.Element {
  const isSettled = useSettled(place);
  const label = t('Play {name}: {game}', {
    name: nameOf(match.seats[0]?.player ?? null),
    game: gameLabel(match),
  });
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={!isSettled}
      onClick={() => isSettled && onTake()}
    >
      {t('Play', { context: 'accept an offer' })}
    </button>
  );
}

export function Challenges(): JSX.Element {
  const challenges = [...useShell().inbox.challenges.value].reverse();
  const { accept, decline, error } = useOffers();
  const isSettled = useSettled(challenges.length);
  return (
    <section class="card">
      <h2>{t('Challenges to you')}</h2>
      <ul class="list">
        {challenges.map((match) => (
          <OfferRow key={match.id} match={match} among={challenges}>
            <div class="row answers">
              <button
                type="button"
                class="button quiet"
                aria-disabled={!isSettled}
                onClick={() => isSettled && decline(match.id)}
              >
                {t('Decline')}
              </button>
              <button
                type="button"
                class="button"
                aria-disabled={!isSettled}
                onClick={() => isSettled && accept(match.id)}
              >
                {t('Accept')}
              </button>
            </div>
          </OfferRow>
        ))}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}

/** The quick-match queues that somebody else stands in. */
export function WaitingPlayers({ lobby }: { lobby: Lobby }): JSX.Element | null {
  const { inbox } = useShell();
  const { run, error } = useRequest();
  const own = inbox.queued.value;
  const queues = lobby.queues.filter(({ game, preset }) => game !== own?.game || preset !== own.preset);
  if (queues.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('Waiting for an opponent')}</h2>
      <ul class="list">
        {queues.map((queue) => {
          const game = findGame(queue.game);
          return (
            <li key={`${queue.game} ${queue.preset}`} class="match-row">
              {game && <game.Icon />}
              <span class="match-row-text">
                <b>{gameLabel(queue)}</b>
                <span class="muted small">{t('{count} waiting', { count: queue.waiting })}</span>
              </span>
              <button
                type="button"
                class="button"
                aria-label={`${t('Play', { context: 'accept an offer' })} ${gameLabel(queue)}`}
                onClick={() => run(() => inbox.joinQueue(queue))}
              >
                {t('Play', { context: 'accept an offer' })}
              </button>
            </li>
          );
        })}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}
