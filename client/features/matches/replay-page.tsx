import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MatchView, Replay } from '../../../shared/protocol/matches.ts';
import { SEATS } from '../../../shared/seat.ts';
import { findGame } from '../../games/registry.ts';
import type { GameListing, GameScreens } from '../../kit/game/screens.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { withEntrants } from './entrants.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { PlayerLink, seatNames } from '../../kit/shell/names.tsx';
import { MoveList, StepButtons } from '../../kit/game/steps.tsx';
import { verdictOf } from './verdict.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { WithoutGame } from './without-game.tsx';
import { MatchNotFound } from './not-found.tsx';

const FRAME_MS = 800;

/** `match.state` is the step that shows, so that the notes by the names follow it. */
function Players({ match, screens }: { match: MatchView; screens: GameScreens }): JSX.Element {
  const players = match.seats.map(({ player }) => player);
  return (
    <div class="seats">
      {SEATS.map((seat) => {
        const player = players[seat];
        return (
          player && (
            <div key={seat} class={match.result?.winner === seat ? 'seat brief winner' : 'seat brief'}>
              <PlayerLink player={player} among={players} />
              <span class="seat-notes muted small">
                {match.state !== null && screens.extras?.SeatNote && (
                  <screens.extras.SeatNote match={match} names={seatNames(match.seats)} seat={seat} />
                )}
              </span>
            </div>
          )
        );
      })}
    </div>
  );
}

function Review({
  replay,
  game,
  screens,
}: {
  replay: Replay;
  game: GameListing;
  screens: GameScreens;
}): JSX.Element {
  const { place, session } = useShell();
  const hasMoves = replay.match.result?.reason !== 'aborted';
  const frames = useMemo(() => (hasMoves ? screens.frames(replay) : []), [replay]);
  const last = frames.length - 1;
  const { query } = place.value;
  const asked = parseInt(query.get('step') ?? '');
  const opening = Number.isNaN(asked) ? last : Math.min(last, Math.max(0, asked));
  const [step, setStep] = useState(opening);
  const [isPlaying, setPlaying] = useState(false);
  const board = useRef<HTMLDivElement>(null);
  const shownQuery = useRef(query);

  // A replay is public, but those who played see their side as they did in the match.
  const me = session.player.value?.id;
  const you = SEATS.find((seat) => me !== undefined && replay.match.seats[seat]?.player?.id === me) ?? null;
  const match = useMemo(() => withEntrants({ ...replay.match, you }), [replay, you]);
  const names = seatNames(match.seats);
  const { headline, reason } = verdictOf(replay.match, screens);

  function goTo(next: number): void {
    setPlaying(false);
    setStep(next);
  }

  // A link to a step may stand far below the board, in the analysis.
  useEffect(() => {
    if (shownQuery.current === query) return;
    shownQuery.current = query;
    goTo(opening);
    board.current?.scrollIntoView({ block: 'nearest' });
  }, [query]);

  useEffect(() => {
    if (!isPlaying) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), screens.extras?.frameMs?.(frames[step]) ?? FRAME_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  return (
    <div class="stack">
      <div class={screens.extras?.isSquare ? 'match replay square' : 'match replay'}>
        <div class="match-head stack">
          <GameHeading game={game} topic={msg('Replay')} />
          <Players match={{ ...match, state: frames[step] ?? null }} screens={screens} />
          <p>
            <b>{headline}</b> <span class="muted">{reason}</span>
          </p>
          {last >= 0 && (
            <div class="stepper">
              <StepButtons step={step} last={last} onStep={goTo}>
                <button
                  type="button"
                  class="button primary"
                  aria-label={t(isPlaying ? 'Pause' : msg('Play', { context: 'a replay' }))}
                  onClick={() => {
                    if (step === last) setStep(0);
                    setPlaying(!isPlaying);
                  }}
                >
                  {isPlaying ? <Pause /> : <Play />}
                </button>
              </StepButtons>
              <label>
                <input
                  type="range"
                  aria-label={t('Step')}
                  max={last}
                  value={step}
                  onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
                />
                <span class="muted small" translate={false}>{`${step} / ${last}`}</span>
              </label>
            </div>
          )}
        </div>
        <div class="match-game" ref={board}>
          {last >= 0 && <screens.Frame match={match} names={names} frame={frames[step]} />}
        </div>
        <div class="match-foot stack">
          {last > 0 && <MoveList {...{ match, screens, frames, step }} onStep={goTo} />}
          <a class="button quiet" href={`m/${match.id}`}>
            {t('Back to the match')}
          </a>
        </div>
      </div>
      {hasMoves && screens.extras?.Review && (
        <div class="review stack">
          <screens.extras.Review match={replay.match} {...{ names, frames, step }} onStep={goTo} />
        </div>
      )}
    </div>
  );
}

function LoadedReview({ replay }: { replay: Replay }): JSX.Element {
  const game = findGame(replay.match.game);
  const screens = useScreens(game);
  if (!game) return <WithoutGame match={replay.match} />;
  return screens ? <Review {...{ replay, game, screens }} /> : <Loading />;
}

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const answer = useApi('matches/:id/replay', { id });
  const error = answer?.ok === false ? answer.error : undefined;
  if (error?.code === 'not_found') return <MatchNotFound {...{ id, error }} />;
  if (error?.code !== 'too_early')
    return <Loaded answer={answer}>{(replay) => <LoadedReview replay={replay} />}</Loaded>;
  return (
    <section class="card narrow stack centred">
      <h1>{t('This match is not over yet')}</h1>
      <a class="button primary" href={`m/${id}`}>
        {t('Watch')}
      </a>
    </section>
  );
}
