import './matchmaking.css';
import type { ComponentChildren, JSX } from 'preact';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { findGame } from '../../games/registry.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { gameLabel, ratingLabel, termsLabel } from '../matches/labels.ts';
import { Name, nameOf } from '../../kit/shell/names.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { useOffers } from '../matches/use-offers.ts';
import { HALL_WORDS } from '../matches/offer-words.ts';

const MESSAGES = {
  open: text('Open matches', '公开约战', '公開約戰'),
  challenges: text('Challenges to you', '收到的挑战', '收到的挑戰'),
  play: text('Play', '应战', '應戰'),
  playWith: template(
    (name: string, game: string) => `Play ${name}: ${game}`,
    (name, game) => `应战 ${name}：${game}`,
    (name, game) => `應戰 ${name}：${game}`,
  ),
};

function OfferRow({
  match,
  among,
  children,
}: {
  match: MatchSummary;
  among: readonly MatchSummary[];
  children: ComponentChildren;
}): JSX.Element {
  const t = useText();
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
          {gameLabel(t, match)} · {termsLabel(t, match)}
        </span>
      </a>
      {children}
    </li>
  );
}

/** The waiting matches that anyone may take. */
export function OpenMatches({ matches }: { matches: readonly MatchSummary[] }): JSX.Element {
  const t = useText();
  const { accept, error } = useOffers();
  // Oldest first, so that a new one moves no other under a finger.
  const shown = [...matches].sort((left, right) => left.at.localeCompare(right.at));
  return (
    <section class="card">
      <h2>{t(MESSAGES.open)}</h2>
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
  const t = useText();
  const isSettled = useSettled(place);
  const label = t(MESSAGES.playWith, nameOf(t, match.seats[0]?.player ?? null), gameLabel(t, match));
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={!isSettled}
      onClick={() => isSettled && onTake()}
    >
      {t(MESSAGES.play)}
    </button>
  );
}

export function Challenges(): JSX.Element {
  const t = useText();
  const challenges = [...useShell().inbox.challenges.value].reverse();
  const { accept, decline, error } = useOffers();
  const isSettled = useSettled(challenges.length);
  return (
    <section class="card">
      <h2>{t(MESSAGES.challenges)}</h2>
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
                {t(HALL_WORDS.decline)}
              </button>
              <button
                type="button"
                class="button"
                aria-disabled={!isSettled}
                onClick={() => isSettled && accept(match.id)}
              >
                {t(HALL_WORDS.accept)}
              </button>
            </div>
          </OfferRow>
        ))}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}
