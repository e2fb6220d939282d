import './admin.css';
import { Gauge, ScrollText, Settings, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { meantHash } from '../../../shared/protocol/links.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useAccount } from '../players/use-account.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { ErrorNote, Loading } from '../../kit/ui/loaded.tsx';
import { AuditTab } from './audit.tsx';
import { OverviewTab } from './overview.tsx';
import { PlayersTab } from './players.tsx';
import { SiteTab } from './site.tsx';

const MESSAGES = {
  title: text('Console', '管理后台', '管理後台'),
  adminsOnly: text(
    'This page is for the site’s admins. If you run the server, run this command there, and open the link that it prints:',
    '此页面仅供本站管理员使用。如果服务器是你运行的，请在服务器上执行下面的命令，并打开它显示的链接：',
    '此頁面僅供本站管理員使用。如果伺服器是你架設的，請在伺服器上執行下面的指令，並開啟它顯示的連結：',
  ),
  inCheckout: text(
    'Or, if you start it with npm:',
    '如果是用 npm 启动的，则执行：',
    '如果是用 npm 啟動的，則執行：',
  ),
  spent: text('This link has expired or has been used.', '链接已过期或已被使用。', '連結已過期或已被使用。'),
};

const OVERVIEW = { id: 'overview', name: text('Overview', '概览', '總覽'), Icon: Gauge, Tab: OverviewTab };
const TABS = [
  OVERVIEW,
  { id: 'players', name: text('Players', '玩家', '玩家'), Icon: Users, Tab: PlayersTab },
  { id: 'site', name: text('Site', '站点', '網站'), Icon: Settings, Tab: SiteTab },
  { id: 'audit', name: text('Audit', '记录', '紀錄'), Icon: ScrollText, Tab: AuditTab },
];

export function AdminPage(): JSX.Element {
  const t = useText();
  const { session, place, go } = useShell();
  const { account, reload } = useAccount();
  const { run, ask, error, isBusy } = useRequest();
  const { query, hash } = place.value;
  const id = session.player.value?.id;
  const current = TABS.find((tab) => tab.id === query.get('tab')) ?? OVERVIEW;
  useTitle(t(MESSAGES.title));

  useEffect(() => {
    if (hash === '' || id === undefined) return;
    run(async () => {
      const refusal = await ask('admin:claim', { code: meantHash(hash) });
      if (place.peek().hash === hash) go('admin', { replace: true });
      reload();
      return refusal;
    });
  }, [hash, id]);

  if (!account?.admin) {
    const isWaiting = (!account || hash !== '' || isBusy) && session.trouble.value !== 'banned';
    return (
      <section class="card narrow stack">
        <h1>{t(MESSAGES.title)}</h1>
        {error?.reason === 'spent' ? (
          <p class="error" role="alert">
            {t(MESSAGES.spent)}
          </p>
        ) : (
          <ErrorNote error={error} />
        )}
        {isWaiting ? (
          <Loading />
        ) : (
          <>
            <p>{t(MESSAGES.adminsOnly)}</p>
            <p>
              <kbd translate={false}>duelhall admin</kbd>
            </p>
            <p>
              {t(MESSAGES.inCheckout)}{' '}
              <kbd class="console-command" translate={false}>
                npm start -- admin
              </kbd>
            </p>
          </>
        )}
      </section>
    );
  }
  return (
    <div class="console medium stack">
      <h1>{t(MESSAGES.title)}</h1>
      <nav class="console-tabs" aria-label={t(MESSAGES.title)}>
        {TABS.map((tab) => (
          <a
            key={tab.id}
            class="button quiet"
            href={`admin?tab=${tab.id}`}
            aria-current={tab === current ? 'page' : undefined}
          >
            <tab.Icon />
            {t(tab.name)}
          </a>
        ))}
      </nav>
      <current.Tab />
    </div>
  );
}
