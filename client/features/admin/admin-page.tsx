import './admin.css';
import { Gauge, LockKeyhole, ScrollText, Settings, Trophy, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { meantHash } from '../../../shared/protocol/links.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { useAccount } from '../players/use-account.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { ErrorNote, Loading } from '../../kit/ui/loaded.tsx';
import { AuditTab } from './audit.tsx';
import { MembersTab } from './members.tsx';
import { OverviewTab } from './overview.tsx';
import { PlayersTab } from './players.tsx';
import { SiteTab } from './site.tsx';
import { TournamentsTab } from './tournaments.tsx';

const OVERVIEW = { id: 'overview', name: msg('Overview'), Icon: Gauge, Tab: OverviewTab };
const TABS = [
  OVERVIEW,
  { id: 'players', name: msg('Players'), Icon: Users, Tab: PlayersTab },
  { id: 'members', name: msg('Members'), Icon: LockKeyhole, Tab: MembersTab },
  { id: 'tournaments', name: msg('Tournaments'), Icon: Trophy, Tab: TournamentsTab },
  { id: 'site', name: msg('Site'), Icon: Settings, Tab: SiteTab },
  { id: 'audit', name: msg('Audit'), Icon: ScrollText, Tab: AuditTab },
];

export function AdminPage(): JSX.Element {
  const { session, place, go } = useShell();
  const { account, reload } = useAccount();
  const { run, ask, error, isBusy } = useRequest();
  const { query, hash } = place.value;
  const id = session.player.value?.id;
  const current = TABS.find((tab) => tab.id === query.get('tab')) ?? OVERVIEW;
  useTitle(t('Console'));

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
        <h1>{t('Console')}</h1>
        {error?.reason === 'spent' ? (
          <p class="error" role="alert">
            {t('This link has expired or has been used.')}
          </p>
        ) : (
          <ErrorNote error={error} />
        )}
        {isWaiting ? (
          <Loading />
        ) : (
          <>
            <p>
              {t(
                'This page is for the site’s admins. If you run the server, run this command there, and open the link that it prints:',
              )}
            </p>
            <p>
              <kbd translate={false}>duelhall admin</kbd>
            </p>
            <p>
              {t('Or, if you start it with npm:')}{' '}
              <kbd class="console-command" translate={false}>
                npm start -- admin
              </kbd>
            </p>
            <p>{t('With the download, double-click “sign-in-again” in its folder.')}</p>
          </>
        )}
      </section>
    );
  }
  return (
    <div class="console medium stack">
      <h1>{t('Console')}</h1>
      <nav class="console-tabs" aria-label={t('Console')}>
        {TABS.map((tab) => (
          <a
            key={tab.id}
            class="button quiet tile small"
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
