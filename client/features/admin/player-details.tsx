import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { ConsolePlayer, ReportView } from '../../../shared/protocol/admin.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { REASON_NAMES } from '../players/report-reasons.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useRequest, type Ask } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { ErrorNote, Loaded } from '../../kit/ui/loaded.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { PlayerLabel } from './player-label.tsx';
import { useCarefulQuestion } from './use-careful-question.ts';
import { consoleName, formatMoment, playerPath } from './words.ts';

const MESSAGES = {
  nobody: text('There is no such player.', '没有这位玩家。', '沒有這位玩家。'),
  joined: template(
    (date: string) => `Joined ${date}`,
    (date) => `加入于 ${date}`,
    (date) => `加入於 ${date}`,
  ),
  page: text('Their page', '个人主页', '個人頁面'),
  reports: text('Reports', '举报', '檢舉'),
  from: text('From', '举报人：', '檢舉人：'),
  then: template(
    (name: string) => `Their name then: ${name}`,
    (name) => `当时的名字：${name}`,
    (name) => `當時的名字：${name}`,
  ),
  asEntrant: template(
    (name: string) => `Their name in that tournament: ${name}`,
    (name) => `在该比赛中的名字：${name}`,
    (name) => `在該比賽中的名字：${name}`,
  ),
  match: text('See the match', '查看对局', '查看對局'),
  dismiss: text('Dismiss the reports', '忽略这些举报', '忽略這些檢舉'),
  newName: text('New name', '新名字', '新名字'),
  neutral: template(
    (tag: string) => `Player ${tag}`,
    (tag) => `玩家 ${tag}`,
    (tag) => `玩家 ${tag}`,
  ),
  rename: text('Rename', '改名', '改名'),
  ban: text('Ban', '封禁', '停權'),
  unban: text('Unban', '解除封禁', '解除停權'),
  delete: text('Delete', '删除', '刪除'),
  recover: text('Make a recovery link', '生成恢复链接', '產生復原連結'),
  recoverHow: text(
    'Give this only to that player. It works once, for 24 hours. Using it signs their other devices out, and voids their key.',
    '请只交给该玩家本人。链接 24 小时内有效，只能用一次。使用后，其他设备会退出，原密钥失效。',
    '請只交給該玩家本人。連結 24 小時內有效，只能用一次。使用後，其他裝置會登出，原金鑰失效。',
  ),
};

const QUESTIONS = {
  ban: template(
    (name: string) =>
      `Ban “${name}”? Their matches are resigned, and their name leaves the boards and every page. You can unban them later.`,
    (name) => `要封禁“${name}”吗？其未完成的对局将判负，名字会从榜单和所有页面消失。之后可以解除封禁。`,
    (name) => `要將「${name}」停權嗎？其未完成的對局將判負，名字會從榜單和所有頁面消失。之後可以解除停權。`,
  ),
  delete: template(
    (name: string) => `Delete “${name}”, with their ratings and records? This cannot be undone.`,
    (name) => `要删除“${name}”及其等级分和纪录吗？此操作无法撤销。`,
    (name) => `要刪除「${name}」及其等級分和紀錄嗎？此操作無法復原。`,
  ),
};

function Report({ report, name }: { report: ReportView; name: string }): JSX.Element {
  const t = useText();
  return (
    <li>
      <div class="row spread">
        <b>{t(REASON_NAMES[report.reason])}</b>
        <time class="muted small">{formatMoment(report.at, useLanguage())}</time>
      </div>
      {report.name !== name && (
        <p>{t(MESSAGES.then, consoleName(t, { id: '', name: report.name, status: 'active' }))}</p>
      )}
      {report.entrantName && report.entrantName !== name && (
        <p>{t(MESSAGES.asEntrant, consoleName(t, { id: '', name: report.entrantName, status: 'active' }))}</p>
      )}
      <div class="row spread">
        <a class="button quiet" href={playerPath(report.by.id)}>
          {t(MESSAGES.from)} <bdi translate={false}>{consoleName(t, report.by)}</bdi>
        </a>
        {report.match !== null && (
          <a class="button quiet" href={`m/${report.match}`}>
            {t(MESSAGES.match)}
          </a>
        )}
      </div>
    </li>
  );
}

function Details({ player, onChanged }: { player: ConsolePlayer; onChanged: () => void }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const field = useId();
  const { question } = useDevice();
  const confirm = useCarefulQuestion();
  const { session } = useShell();
  const { run, ask, error, isBusy } = useRequest();
  const { id, status, reports, joinedAt } = player;
  const [name, setName] = useState(t(MESSAGES.neutral, id.slice(0, 4)));
  const [code, setCode] = useState<string | null>(null);
  const isSettled = useSettled([question.value === null, status, reports.length, code].join());

  const change: Ask = (...request) => ask(...request).finally(onChanged);

  const act = (action: 'ban' | 'unban' | 'delete' | 'dismiss') => (): void =>
    run(async () => {
      const asks = action === 'ban' || action === 'delete';
      if (asks && !(await confirm(t(QUESTIONS[action], consoleName(t, player)), t(MESSAGES[action]))))
        return null;
      return change(`admin:${action}`, { id });
    });

  const recover = (): void => run(() => change('admin:recover', { id }, (link) => setCode(link.code)));

  const canRecover = status === 'active' && !player.admin;
  return (
    <div class={isSettled ? 'stack' : 'stack settling'}>
      <section class="card stack">
        <h2 class="row" aria-live="polite">
          <PlayerLabel player={player} />
        </h2>
        <p class="muted small">
          <span translate={false}>{id}</span>
          <br />
          {joinedAt !== null && t(MESSAGES.joined, formatMoment(joinedAt, language))}
        </p>
        {status !== 'deleted' && (
          <form
            class="field-and-button"
            onSubmit={(event) => {
              event.preventDefault();
              run(() => change('admin:rename', { id, name }));
            }}
          >
            <div class="field">
              <label for={field}>{t(MESSAGES.newName)}</label>
              <input
                id={field}
                class="input"
                dir="auto"
                autocomplete="off"
                maxLength={300}
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
                onKeyDown={ignoreComposingEnter}
              />
            </div>
            <button class="button" aria-disabled={isBusy}>
              {t(MESSAGES.rename)}
            </button>
          </form>
        )}
        {status !== 'deleted' && id !== session.player.value?.id && (
          <div class="even">
            <button
              type="button"
              class={status === 'banned' ? 'button' : 'button danger'}
              aria-disabled={isBusy}
              onClick={act(status === 'banned' ? 'unban' : 'ban')}
            >
              {t(status === 'banned' ? MESSAGES.unban : MESSAGES.ban)}
            </button>
            <button type="button" class="button danger" aria-disabled={isBusy} onClick={act('delete')}>
              {t(MESSAGES.delete)}
            </button>
          </div>
        )}
        <div class="row fill">
          <a class="button outline" href={`player/${id}`}>
            {t(MESSAGES.page)}
          </a>
          {canRecover && code === null && (
            <button type="button" class="button outline" aria-disabled={isBusy} onClick={recover}>
              {t(MESSAGES.recover)}
            </button>
          )}
        </div>
        {status !== 'deleted' && <ErrorNote error={error} />}
        {canRecover && code !== null && (
          <>
            <p class="notice warning" role="status">
              {t(MESSAGES.recoverHow)}
            </p>
            <SharedLink path={`move#${code}`} />
          </>
        )}
      </section>
      {reports.length > 0 && (
        <section class="card stack">
          <h2>{t(MESSAGES.reports)}</h2>
          <ul class="console-entries">
            {reports.map((report) => (
              <Report key={report.by.id + report.reason} report={report} name={player.name} />
            ))}
          </ul>
          <button type="button" class="button" aria-disabled={isBusy} onClick={act('dismiss')}>
            {t(MESSAGES.dismiss)}
          </button>
        </section>
      )}
    </div>
  );
}

export function PlayerDetails({ id }: { id: string }): JSX.Element {
  const t = useText();
  const { answer, reload } = useAnswer('admin:players', { query: id });
  useEffect(() => scrollTo(0, 0), []);
  return (
    <Loaded answer={answer}>
      {({ players: [player] }) =>
        player?.id === id ? (
          <Details player={player} onChanged={reload} />
        ) : (
          <p class="empty">{t(MESSAGES.nobody)}</p>
        )
      }
    </Loaded>
  );
}
