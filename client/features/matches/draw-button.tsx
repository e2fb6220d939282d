import { Handshake } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { useOffers } from './use-offers.ts';

const LABELS = {
  offer: msg('Offer a draw'),
  withdraw: msg('Withdraw offer', { context: 'of a draw' }),
  agree: msg('Agree to a draw'),
};

function Button({ match, step }: { match: MatchView; step: keyof typeof LABELS }): JSX.Element {
  const { draw, error } = useOffers();
  // The second half of a double tap must not take the offer back.
  const isReady = useSettled(step) && (step !== 'offer' || match.drawOffersLeft > 0);
  return (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={!isReady}
        onClick={() => isReady && draw(match.id, step !== 'withdraw')}
      >
        <Handshake />
        {t(LABELS[step])}
      </button>
      <ErrorNote error={error} />
    </>
  );
}

/** For a turn-based duel. It keeps its place through the opening, when it cannot be pressed yet. */
export function DrawButton({ match }: { match: MatchView }): JSX.Element | null {
  const { you, status, seats, drawOffer } = match;
  if (you === null || status !== 'playing' || !seats[1] || seats[1].player?.level) return null;
  return (
    <Button match={match} step={drawOffer === null ? 'offer' : drawOffer === you ? 'withdraw' : 'agree'} />
  );
}
