import type { JSX } from 'preact';
import type { AuditAction, AuditView, ConsoleProfile } from '../../../shared/protocol/admin.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useLanguage, useText, type Translator } from '../../kit/i18n/use-text.ts';
import { Pager } from '../../kit/ui/pager.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useQuery } from '../../kit/shell/use-query.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { boardLabel, consoleName, formatMoment, playerPath } from './words.ts';

const MESSAGES = {
  reads: text('Also show who looked', '同时显示查看记录', '同時顯示查看紀錄'),
  command: text('The command line', '命令行', '命令列'),
};

const ACTIONS: Record<AuditAction, Translations> = {
  claim: text('became an admin', '成为了管理员', '成為了管理員'),
  'invite-admin': text('made an admin link', '生成了管理员链接', '產生了管理員連結'),
  unadmin: text('took the role of admin from', '撤销了管理员', '撤銷了管理員'),
  ban: text('banned', '封禁了', '停權了'),
  unban: text('unbanned', '解封了', '解除停權：'),
  delete: text('deleted', '删除了', '刪除了'),
  rename: text('renamed', '修改了名字：', '修改了名字：'),
  recover: text('made a recovery link for', '生成了恢复链接：', '產生了復原連結：'),
  dismiss: text('dismissed the reports on', '忽略了举报：', '忽略了檢舉：'),
  'clear-board': text('cleared a board', '清空了榜单', '清空了榜單'),
  site: text('changed the name or notice', '修改了名称或公告', '修改了名稱或公告'),
  overview: text('looked at the overview', '查看了概览', '查看了總覽'),
  players: text('looked at players', '查看了玩家', '查看了玩家'),
  audit: text('looked at this list', '查看了操作记录', '查看了操作紀錄'),
};

const PAGE_SIZE = 30;

function detailsOf(t: Translator, { action, details }: AuditView): string {
  if (action === 'clear-board') return boardLabel(t, details);
  const texts = action === 'rename' ? [details.from, details.to] : [details.name, details.notice];
  return texts
    .flatMap((name) => (name ? consoleName(t, { id: '', name, status: 'active' }) : []))
    .join(action === 'rename' ? ' → ' : ' · ');
}

function Who({ player }: { player: ConsoleProfile }): JSX.Element {
  return (
    <a href={playerPath(player.id)} translate={false}>
      <bdi>{consoleName(useText(), player)}</bdi>
    </a>
  );
}

function Entry({ entry }: { entry: AuditView }): JSX.Element {
  const t = useText();
  const details = detailsOf(t, entry);
  return (
    <li>
      <p>
        {entry.by ? <Who player={entry.by} /> : <b>{t(MESSAGES.command)}</b>} {t(ACTIONS[entry.action])}{' '}
        {entry.player && <Who player={entry.player} />}
      </p>
      {details !== '' && <p class="small">{details}</p>}
      <time class="muted small">{formatMoment(entry.at, useLanguage())}</time>
    </li>
  );
}

export function AuditTab(): JSX.Element {
  const t = useText();
  const { get, choose, page, setPage } = useQuery();
  const reads = get('reads') === 'true';
  const { answer } = useAnswer('admin:audit', { reads, offset: page * PAGE_SIZE, limit: PAGE_SIZE });
  return (
    <section class="card stack">
      <SwitchField
        label={t(MESSAGES.reads)}
        value={reads}
        onChange={(value) => choose('reads', String(value))}
      />
      <Loaded answer={answer}>
        {({ entries, more }) => (
          <>
            <ul class="console-entries">
              {entries.map((entry, index) => (
                <Entry key={index} entry={entry} />
              ))}
            </ul>
            <Pager page={page} hasMore={more} onChange={setPage} />
          </>
        )}
      </Loaded>
    </section>
  );
}
