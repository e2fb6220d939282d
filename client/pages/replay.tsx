import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Replay } from '../../shared/protocol/views.ts';
import { findGame } from '../games/registry.ts';
import type { GameScreens } from '../games/screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { PlayerLink, seatNames } from '../parts/names.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { verdictOf } from '../parts/verdict.ts';
import { useScreens } from '../shell/use-module.ts';
import { isFreeKey } from '../ui/keys.ts';
import { Loaded, Loading } from '../ui/loaded.tsx';
import { useApi } from '../ui/use-api.ts';

const MESSAGES = {
  first: text('First step', '回到开头', '回到開頭'),
  previous: text('Previous step', '上一步', '上一步'),
  play: text('Play', '播放', '播放'),
  pause: text('Pause', '暂停', '暫停'),
  next: text('Next step', '下一步', '下一步'),
  last: text('Last step', '跳到结尾', '跳到結尾'),
  step: text('Step', '进度', '進度'),
  back: text('Back to the match', '返回对局', '返回對局'),
  notOver: text('This match is not over yet', '这场对局还没结束', '這場對局還沒結束'),
};

const ICONS = {
  first: <ChevronFirst />,
  previous: <ChevronLeft />,
  play: <Play />,
  pause: <Pause />,
  next: <ChevronRight />,
  last: <ChevronLast />,
};

function Stepper({ replay, screens }: { replay: Replay; screens: GameScreens }): JSX.Element {
  const t = useText();
  const frames = useMemo(() => screens.frames(replay), [replay]);
  const last = frames.length - 1;
  const [step, setStep] = useState(last);
  const [isPlaying, setPlaying] = useState(false);
  const goTo = (next: number): void => {
    setPlaying(false);
    setStep(Math.min(last, Math.max(0, next)));
  };

  useEffect(() => {
    if (!isPlaying) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), screens.frameMs(frames[step]));
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isFreeKey(event) && event.key === 'ArrowLeft') goTo(step - 1);
      if (isFreeKey(event) && event.key === 'ArrowRight') goTo(step + 1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [step]);

  const button = (name: keyof typeof ICONS, onClick: () => void): JSX.Element => (
    <button type="button" class="button" aria-label={t(MESSAGES[name])} onClick={onClick}>
      {ICONS[name]}
    </button>
  );
  return (
    <>
      <div class="stepper">
        <div class="even">
          {button('first', () => goTo(0))}
          {button('previous', () => goTo(step - 1))}
          {button(isPlaying ? 'pause' : 'play', () => {
            if (step === last) setStep(0);
            setPlaying(!isPlaying);
          })}
          {button('next', () => goTo(step + 1))}
          {button('last', () => goTo(last))}
        </div>
        <label>
          <input
            type="range"
            aria-label={t(MESSAGES.step)}
            max={last}
            value={step}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <span class="muted small">{`${step} / ${last}`}</span>
        </label>
      </div>
      <screens.Frame match={replay.match} names={seatNames(t, replay.match.seats)} frame={frames[step]} />
    </>
  );
}

function Review({ replay }: { replay: Replay }): JSX.Element {
  const t = useText();
  const { match } = replay;
  const game = findGame(match.game);
  const screens = useScreens(game);
  if (!game || !screens) return <Loading />;
  const { headline, reason } = verdictOf(t, match, screens);
  const players = match.seats.flatMap(({ player }) => player ?? []);
  const hasMoves = match.result?.reason !== 'aborted';
  return (
    <div class="wide stack">
      <div class="row spread">
        <GameHeading game={game} topic={WORDS.replay} />
        <a class="button quiet" href={`m/${match.id}`}>
          {t(MESSAGES.back)}
        </a>
      </div>
      <div class="row spread">
        <span class="match-row-players">
          {players.map((player) => (
            <PlayerLink key={player.id} player={player} among={players} />
          ))}
        </span>
        <p>
          <b>{headline}</b> <span class="muted">{reason}</span>
        </p>
      </div>
      {hasMoves && <Stepper replay={replay} screens={screens} />}
      {hasMoves && screens.Review && <screens.Review match={match} names={seatNames(t, match.seats)} />}
    </div>
  );
}

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const t = useText();
  const answer = useApi('matches/:id/replay', { id });
  const code = answer?.ok === false ? answer.error.code : undefined;
  if (code === 'not_found') return <NotFound />;
  if (code !== 'too_early') return <Loaded answer={answer}>{(replay) => <Review replay={replay} />}</Loaded>;
  return (
    <section class="card narrow stack centred">
      <h1>{t(MESSAGES.notOver)}</h1>
      <a class="button primary" href={`m/${id}`}>
        {t(WORDS.watch)}
      </a>
    </section>
  );
}
