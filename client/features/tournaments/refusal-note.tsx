import type { JSX } from 'preact';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { useText } from '../../kit/i18n/use-text.ts';

/** By the refusal's reason, or else its code. */
export type RefusalWords = Partial<Record<string, Translations>>;

export const REFUSALS = {
  taken: text(
    'Someone has that name, or one like it. Choose another.',
    '这个名字或相似的名字已有人用了，请换一个。',
    '這個名字或相似的名字已有人用了，請換一個。',
  ),
  not_on_roster: text(
    'That name is not on the class list.',
    '班级名单里没有这个名字。',
    '班級名單裡沒有這個名字。',
  ),
  seat_taken: text(
    'Someone has picked that name. If it is yours, ask the organiser to free it.',
    '这个名字已有人选了。如果是你的名字，请组织者释放它。',
    '這個名字已有人選了。如果是你的名字，請主辦人釋出它。',
  ),
  over: text('This tournament has finished.', '比赛已经结束。', '比賽已經結束。'),
  closed: text(
    'It has started, and takes nobody new. You can watch.',
    '比赛已开始，不能再加入，但可以观战。',
    '比賽已開始，不能再加入，但可以觀戰。',
  ),
  full: text('This tournament is full.', '比赛人数已满。', '比賽人數已滿。'),
  final: text('That result can no longer be changed.', '这个结果已经不能更改。', '這個結果已經不能更改。'),
  removed: text(
    'The organiser has removed you. Ask them to let you back in.',
    '组织者已将你移出比赛。想回来请找组织者。',
    '主辦人已將你移出比賽。想回來請找主辦人。',
  ),
  needs_code: text('You need the code to enter.', '需要加入码才能参加。', '需要加入碼才能參加。'),
  not_admitted: text(
    'This tournament is for bots only.',
    '这场比赛只限机器人参加。',
    '這場比賽只限機器人參加。',
  ),
  too_few: text(
    'It takes at least two who are ready to play.',
    '至少要有两人能上场。',
    '至少要有兩人能上場。',
  ),
  round_runs: text('This round is still being played.', '这一轮还没结束。', '這一輪還沒結束。'),
};

/** Why a request was refused. Where the translated words say too little, the server's own follow. */
export function RefusalNote({
  error,
  words,
}: {
  error: Refusal | null;
  words?: RefusalWords;
}): JSX.Element | null {
  const t = useText();
  if (!error) return null;
  const known: RefusalWords = { ...REFUSALS, ...words };
  const exact = known[error.reason ?? ''] ?? known[error.code];
  const isVague = !exact && ['bad_request', 'forbidden', 'too_early'].includes(error.code);
  return (
    <p class="error" role="alert">
      {t(exact ?? (error.code === 'match_over' ? REFUSALS.over : ERRORS[error.code]))}{' '}
      {isVague && <small lang="en">{error.message}</small>}
    </p>
  );
}
