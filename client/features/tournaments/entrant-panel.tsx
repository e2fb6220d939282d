import type { JSX } from 'preact';
import type { Entry, StandingsRow, TournamentView } from '../../../shared/protocol/tournaments.ts';
import { hasClosedField } from '../../../shared/tournament/formats.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { Stats } from '../../kit/ui/stats.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { pointsLabel, profileOf } from './labels.ts';
import { RefusalNote, REFUSALS } from './refusal-note.tsx';
import { type TournamentProps } from './use-tournament.ts';
import { TOURNAMENT_WORDS } from './words.ts';

const MESSAGES = {
  place: text('Your place', '你的名次', '你的名次'),
  of: template(
    (rank: number, total: number) => `${rank} of ${total}`,
    (rank, total) => `${rank} / ${total}`,
    (rank, total) => `${rank} / ${total}`,
  ),
  toMatch: text('Go to your match', '前往你的对局', '前往你的對局'),
  resume: text('I’m back: pair me', '我回来了，继续配对', '我回來了，繼續配對'),
  pause: text('Take a break', '暂停参赛', '暫停參賽'),
  pauseQuestion: text(
    'Take a break? You get no matches until you come back, and a missed round scores 0.',
    '要暂停参赛吗？回来之前不会为你配对，错过的轮次得 0 分。',
    '要暫停參賽嗎？回來之前不會為你配對，錯過的輪次得 0 分。',
  ),
  forfeitQuestion: text(
    'Take a break? If a round starts before you come back, you lose it by forfeit.',
    '要暂停参赛吗？如果新一轮开始时你还没回来，会被判弃权。',
    '要暫停參賽嗎？如果新一輪開始時你還沒回來，會被判棄權。',
  ),
};

const SITUATIONS = {
  open: text(
    'You’re in! Keep this page open: your first match will appear by itself.',
    '你已加入！请保持页面打开，第一场对局会自动出现。',
    '你已加入！請保持頁面開啟，第一場對局會自動出現。',
  ),
  playing: text('Your match is in play.', '你的对局正在进行。', '你的對局正在進行。'),
  waiting: text('Your next match will appear by itself.', '下一场对局会自动出现。', '下一場對局會自動出現。'),
  seeking: text('Finding your next opponent…', '正在为你寻找下一位对手…', '正在為你尋找下一位對手…'),
  late: text(
    'You’re in! You play from the next round.',
    '你已加入！从下一轮开始上场。',
    '你已加入！從下一輪開始上場。',
  ),
  done: text(
    'You have no more matches. The final standings come soon.',
    '你没有其他对局了，最终排名即将揭晓。',
    '你沒有其他對局了，最終排名即將揭曉。',
  ),
  byeSwiss: text(
    'The numbers are odd, so you sit this round out, and get 1 point.',
    '人数是单数，你这一轮轮空，得 1 分。',
    '人數是單數，你這一輪輪空，得 1 分。',
  ),
  byeRest: text(
    'You rest this round. Everyone does once.',
    '你这一轮轮空，每人都会轮空一次。',
    '你這一輪輪空，每人都會輪空一次。',
  ),
  byeOn: text(
    'You have no opponent this round, so you go straight on.',
    '你这一轮轮空，直接晋级。',
    '你這一輪輪空，直接晉級。',
  ),
  forfeit: text(
    'You did not start your match, so you lost it by forfeit. You get no more matches until you say you are back.',
    '你没有开始对局，被判弃权。按下按钮之前，不会再为你配对。',
    '你沒有開始對局，被判棄權。按下按鈕之前，不會再為你配對。',
  ),
  paused: text(
    'You are on a break, and get no matches.',
    '你已暂停参赛，不会被配对。',
    '你已暫停參賽，不會被配對。',
  ),
  out: text('You are out. Stay and watch the rest!', '你已出局，留下来观战吧！', '你已出局，留下來觀戰吧！'),
  outByForfeit: text(
    'You did not start your match, so you are out. Stay and watch the rest!',
    '你没有开始对局，被判弃权出局。留下来观战吧！',
    '你沒有開始對局，被判棄權出局。留下來觀戰吧！',
  ),
  won: text('You came first. Well played!', '你是第一名，太棒了！', '你是第一名，太棒了！'),
  over: text('That was the last match. Thanks for playing!', '比赛结束，谢谢参加！', '比賽結束，謝謝參加！'),
};

/** What happens next for the viewer. */
function situationOf(tournament: TournamentView, you: StandingsRow, entry: Entry): Translations {
  const { status, format, round, rounds, endsInMs } = tournament;
  if (status === 'over') return you.rank === 1 && you.points > 0 ? SITUATIONS.won : SITUATIONS.over;
  if (you.status === 'removed') return REFUSALS.removed;
  if (entry.match !== null) return SITUATIONS.playing;
  if (entry.out) return entry.pausedBy === 'forfeit' ? SITUATIONS.outByForfeit : SITUATIONS.out;
  if (you.status === 'paused') return entry.pausedBy === 'forfeit' ? SITUATIONS.forfeit : SITUATIONS.paused;
  if (status === 'open') return SITUATIONS.open;
  if (format === 'arena') return endsInMs ? SITUATIONS.seeking : SITUATIONS.done;
  if (entry.board?.kind === 'bye')
    return { swiss: SITUATIONS.byeSwiss, round_robin: SITUATIONS.byeRest, knockout: SITUATIONS.byeOn }[
      format
    ];
  if (round === rounds && entry.board?.kind !== null) return SITUATIONS.done;
  return entry.board ? SITUATIONS.waiting : SITUATIONS.late;
}

/** The viewer's place, what happens next, and the way back from a pause. */
export function OwnStanding({ tournament }: TournamentProps): JSX.Element | null {
  const t = useText();
  const { send, error } = useRequest();
  const { id, you, entry, status, round, entered } = tournament;
  if (!you || !entry) return null;
  const situation = t(situationOf(tournament, you, entry));
  const mayResume = you.status === 'paused' && !entry.out && status !== 'over' && entry.match === null;
  // In a knock-out, all who are still in share the first place.
  const hasPlace = round > 0 && (tournament.format !== 'knockout' || entry.out || status === 'over');
  const stats = [
    { label: t(MESSAGES.place), value: t(MESSAGES.of, you.rank, Math.max(entered, you.rank)) },
    { label: t(TOURNAMENT_WORDS.points), value: pointsLabel(you.points) },
  ];
  return (
    <>
      {hasPlace && <Stats stats={tournament.format === 'knockout' ? stats.slice(0, 1) : stats} />}
      <div role="status">
        <p class={mayResume ? 'notice warning' : 'own-situation'}>{situation}</p>
      </div>
      <RefusalNote error={error} />
      {mayResume && (
        <button type="button" class="button primary large" onClick={() => send('tournament:join', { id })}>
          {t(MESSAGES.resume)}
        </button>
      )}
    </>
  );
}

export function EntrantPanel({ tournament }: TournamentProps): JSX.Element | null {
  const t = useText();
  const { confirm } = useDevice();
  const { send, error } = useRequest();
  const { id, you, entry, status, format, game } = tournament;
  if (!you || !entry) return null;
  const mayPause = you.status === 'active' && !entry.out && status !== 'over' && entry.match === null;

  async function pause(): Promise<void> {
    const forfeits = hasClosedField(format);
    if (await confirm(t(forfeits ? MESSAGES.forfeitQuestion : MESSAGES.pauseQuestion), t(MESSAGES.pause)))
      send('tournament:leave', { id });
  }

  return (
    <section class="stack own-standing">
      <h2 translate={false}>
        <Avatar player={profileOf(you)} size="medium" /> <bdi>{you.name}</bdi>
      </h2>
      <OwnStanding tournament={tournament} />
      {entry.match !== null && (
        <a class="button primary large" href={`m/${entry.match}`}>
          {t(MESSAGES.toMatch)}
        </a>
      )}
      <RefusalNote error={error} />
      {mayPause && (
        <div class="row">
          <a class="button quiet" href={`help/${game}`}>
            {t(WORDS.help)}
          </a>
          <button type="button" class="button quiet" onClick={() => void pause()}>
            {t(MESSAGES.pause)}
          </button>
        </div>
      )}
    </section>
  );
}
