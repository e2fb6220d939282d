import type { JSX } from 'preact';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useText, type Translator } from '../../kit/i18n/use-text.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import type { Followed } from './use-tournament.ts';

const MESSAGES = {
  startsIn: template(
    (time: string) => `Starts in ${time}`,
    (time) => `${time} 后开始`,
    (time) => `${time} 後開始`,
  ),
  nextIn: template(
    (round: number, time: string) => `Round ${round} starts in ${time}`,
    (round, time) => `第 ${round} 轮在 ${time} 后开始`,
    (round, time) => `第 ${round} 輪在 ${time} 後開始`,
  ),
  nextByHand: template(
    (round: number) => `Round ${round} starts when the organiser says`,
    (round) => `第 ${round} 轮等组织者宣布开始`,
    (round) => `第 ${round} 輪等主辦人宣布開始`,
  ),
  playing: template(
    (count: number) => `${count} ${count === 1 ? 'board is' : 'boards are'} still playing`,
    (count) => `还有 ${count} 台在对局`,
    (count) => `還有 ${count} 台在對局`,
  ),
  left: template(
    (time: string) => `${time} left`,
    (time) => `剩余 ${time}`,
    (time) => `剩餘 ${time}`,
  ),
  bell: text(
    'Time is up. The last matches still count.',
    '时间到。正在进行的对局仍然计分。',
    '時間到。正在進行的對局仍然計分。',
  ),
  tooFew: text('Waiting for two who are ready to play', '等待至少两人能上场', '等待至少兩人能上場'),
  pairing: text('Pairing…', '正在配对…', '正在配對…'),
};

/** A start that is further off than this shows only as a date. */
const COUNTDOWN_FROM_MS = 24 * 3_600_000;

function progressLabel(t: Translator, { tournament }: Followed, elapsedMs: number): string | null {
  const { status, format, round, rounds, playing, active, nextInMs, endsInMs } = tournament;
  const countdown = (ms: number): string => formatDuration(ms - elapsedMs + 999);
  if (status === 'over') return null;
  if (status === 'running' && format === 'arena')
    return endsInMs !== null && endsInMs > elapsedMs
      ? t(MESSAGES.left, countdown(endsInMs))
      : t(MESSAGES.bell);
  if (playing > 0) return t(MESSAGES.playing, playing);
  if (nextInMs === null)
    return status === 'open' || round === rounds ? null : t(MESSAGES.nextByHand, round + 1);
  if (nextInMs <= elapsedMs) return t(active < 2 ? MESSAGES.tooFew : MESSAGES.pairing);
  if (status === 'running') return t(MESSAGES.nextIn, round + 1, countdown(nextInMs));
  return nextInMs - elapsedMs < COUNTDOWN_FROM_MS ? t(MESSAGES.startsIn, countdown(nextInMs)) : null;
}

/** What everybody is waiting for, and for how long. */
export function Progress(followed: Followed): JSX.Element | null {
  const t = useText();
  const { nextInMs, endsInMs } = followed.tournament;
  const label = progressLabel(t, followed, useElapsed(followed.receivedAt, (nextInMs ?? endsInMs) !== null));
  return label === null ? null : (
    <p class="tournament-progress" role="timer">
      {label}
    </p>
  );
}
