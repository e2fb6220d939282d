import { Crown, Flag, Handshake } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { otherSeat, type Pair } from '../../../shared/seat.ts';
import { isOwnDaily } from '../../kit/game/own-daily.ts';
import type { GameScreens } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { verdictOf } from './verdict.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { RatingChange } from './rating-change.tsx';
import type { MatchExtras } from '../../kit/feature.ts';

/** Whether the viewer came for a live match with anyone, or for one that nobody joined, and got none. */
function lacksOpponent({ aborted, origin, seats, you, rematch, clock }: MatchView): boolean {
  if (!aborted || you === null || seats.length < 2 || clock?.daysPerMove || rematch?.asked.includes(true))
    return false;
  return origin === 'quick' || origin === 'open' || !seats[1]?.player;
}

function AnotherOpponent({ match: { game, preset } }: { match: MatchView }): JSX.Element {
  const { inbox, go } = useShell();
  const { run, error } = useRequest();
  async function search(): Promise<Refusal | null> {
    const shown = location.href;
    const refusal = preset === null ? null : await inbox.joinQueue({ game, preset });
    // An opponent who was waiting has already taken the page to the new match.
    if (!refusal && location.href === shown) go(`./?game=${game}`);
    return refusal;
  }
  return (
    <>
      <ErrorNote error={error} />
      <button type="button" class="button primary" onClick={() => run(search)}>
        {t('Find another opponent')}
      </button>
    </>
  );
}

/** Says so if a rematch will not count as this match did. */
function RematchRating({ match: { id, rated } }: { match: MatchView }): JSX.Element | null {
  const answer = useApi('matches/:id/terms', { id });
  const willBeRated = answer?.ok ? answer.value.terms.rematchRated : undefined;
  if (willBeRated === undefined || willBeRated === rated) return null;
  return (
    <p class="notice centred">{t(willBeRated ? 'A rematch will be rated.' : 'A rematch will be unrated.')}</p>
  );
}

function PlayOn({ match }: { match: MatchView }): JSX.Element | null {
  const { openMatch } = useShell();
  const { send, error } = useRequest();
  const { id, you, rematch, seats, game, preset, options, coach } = match;
  const hasAsked = you !== null && rematch?.asked[you] === true;
  const mayWithdraw = useSettled(hasAsked);
  if (rematch?.next)
    return (
      <a class="button primary" href={`m/${rematch.next}`}>
        {t('Next match')}
      </a>
    );
  if (lacksOpponent(match)) return <AnotherOpponent match={match} />;
  if (you === null || seats.some(({ player }) => !player)) return null;

  const isSolo = seats.length === 1;
  const again = { game, preset: preset ?? undefined, options: options ?? undefined, coach };
  const ask = (): void =>
    isSolo
      ? send('match:create', { ...again, opponent: 'none' }, openMatch)
      : send('match:rematch', { id, withdraw: hasAsked });
  return (
    <>
      {rematch?.asked[otherSeat(you)] && (
        <p class="notice centred" role="alert">
          {t('Your opponent wants a rematch.')}
        </p>
      )}
      {!isSolo && !seats[1]?.player?.level && <RematchRating match={match} />}
      <ErrorNote error={error} />
      {hasAsked ? (
        <button
          type="button"
          class="button noted"
          aria-disabled={!mayWithdraw}
          onClick={() => mayWithdraw && ask()}
        >
          {t('Withdraw offer', { context: 'of a rematch' })}
          <small>{t('Waiting for your opponent…')}</small>
        </button>
      ) : (
        <button type="button" class="button primary" onClick={ask}>
          {t(isSolo ? 'Play again' : 'Rematch')}
        </button>
      )}
    </>
  );
}

interface ResultProps {
  match: MatchView;
  names: Pair<string>;
  screens: GameScreens;
  extras: MatchExtras;
  /** Whether the match ended while this page showed it. */
  isFresh: boolean;
  /** For a match that the server does not know: what stands in place of the next step and the replay. */
  children?: ComponentChildren;
}

const CONFETTI = Array.from({ length: 14 }, (_, index) => index);

function Emblem({ match: { result, seats } }: { match: MatchView }): JSX.Element {
  const winner = result?.winner ?? null;
  if (winner === null)
    return (
      <span class="emblem plain">
        {seats.length > 1 && result?.reason !== 'aborted' ? <Handshake /> : <Flag />}
      </span>
    );
  return (
    <span class="emblem pop">
      <Avatar player={seats[winner]?.player ?? null} size="medium" />
      <Crown />
    </span>
  );
}

export function ResultPanel({ match, names, screens, extras, isFresh, children }: ResultProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const isReady = useSettled() || !isFresh;
  const { headline, reason } = verdictOf(match, screens);
  const { result, you } = match;
  const wasPlayed = result?.reason !== 'aborted';
  const hasWon = you !== null && result?.winner === you;
  const change = you === null ? undefined : result?.ratings?.[you];
  // Whatever had the focus is gone, and on a phone the result may be above the screen.
  useEffect(() => heading.current?.focus(), []);

  const steps = (
    <div class={isReady ? 'row fill next-steps' : 'row fill next-steps unready'}>
      {children ?? (extras.NextStep ? <extras.NextStep match={match} /> : <PlayOn match={match} />)}
      {!children && wasPlayed && !isOwnDaily(match) && !match.race && (
        <a class="button quiet" href={`m/${match.id}/replay`}>
          {t(screens.extras?.Review ? 'Replay and analysis' : 'Replay')}
        </a>
      )}
      <a class="button quiet" href="./">
        {t('Home')}
      </a>
    </div>
  );
  return (
    <section class={hasWon ? 'card stack result stage won' : 'card stack result'}>
      {hasWon && isFresh && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((index) => (
            <i key={index} />
          ))}
        </div>
      )}
      <div class="result-head">
        <Emblem match={match} />
        <h2 ref={heading} tabIndex={-1}>
          {headline} {reason !== '' && <small class="muted">{reason}</small>}
        </h2>
        {change && change.after > change.before && <RatingChange {...change} />}
      </div>
      {wasPlayed && screens.extras?.Outcome && <screens.extras.Outcome match={match} names={names} />}
      {extras.Standing ? (
        <extras.Standing match={match} isFresh={isFresh}>
          {steps}
        </extras.Standing>
      ) : (
        steps
      )}
    </section>
  );
}
