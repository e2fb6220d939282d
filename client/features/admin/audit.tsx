import type { JSX } from 'preact';
import type { AuditAction, AuditView, ConsoleProfile } from '../../../shared/protocol/admin.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { Pager } from '../../kit/ui/pager.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useQuery } from '../../kit/shell/use-query.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { rankingLabel, consoleName, formatMoment, playerPath } from './words.ts';

const ACTIONS: Record<AuditAction, Message> = {
  claim: msg('became an admin'),
  'invite-admin': msg('made an admin link'),
  unadmin: msg('took the role of admin from'),
  ban: msg('banned'),
  unban: msg('unbanned'),
  delete: msg('deleted'),
  rename: msg('renamed'),
  recover: msg('made a recovery link for'),
  dismiss: msg('dismissed the reports on'),
  'delete-tournament': msg('deleted a tournament of'),
  'delete-group': msg('deleted a class or club of'),
  'hand-over-group': msg('handed somebody’s class or club over to'),
  'clear-board': msg('cleared a board'),
  site: msg('changed the name or notice'),
  open: msg('opened the site to all'),
  members: msg('made the site members only, keeping the admins'),
  'members-keep': msg('made the site members only, keeping every player'),
  invite: msg('made an invitation link'),
  withdraw: msg('withdrew an invitation link'),
  expel: msg('expelled'),
  overview: msg('looked at the overview'),
  players: msg('looked at players'),
  invitations: msg('looked at the invitation links'),
  backups: msg('looked at the backups'),
  audit: msg('looked at this list'),
};

const PAGE_SIZE = 30;

function detailsOf({ action, details }: AuditView): string {
  if (action === 'clear-board') return rankingLabel(details);
  const texts = action === 'rename' ? [details.from, details.to] : [details.name, details.notice];
  return texts
    .flatMap((name) => (name ? consoleName({ id: '', name, status: 'active' }) : []))
    .join(action === 'rename' ? ' → ' : ' · ');
}

function Who({ player }: { player: ConsoleProfile }): JSX.Element {
  return (
    <a href={playerPath(player.id)} translate={false}>
      <bdi>{consoleName(player)}</bdi>
    </a>
  );
}

function Entry({ entry }: { entry: AuditView }): JSX.Element {
  const details = detailsOf(entry);
  return (
    <li>
      <p>
        {entry.by ? <Who player={entry.by} /> : <b>{t('The command line')}</b>} {t(ACTIONS[entry.action])}{' '}
        {entry.player && <Who player={entry.player} />}
      </p>
      {details !== '' && <p class="small">{details}</p>}
      <time class="muted small">{formatMoment(entry.at)}</time>
    </li>
  );
}

export function AuditTab(): JSX.Element {
  const { get, choose, page, setPage } = useQuery();
  const reads = get('reads') === 'true';
  const { answer } = useAnswer('admin:audit', { reads, offset: page * PAGE_SIZE, limit: PAGE_SIZE });
  return (
    <section class="card stack">
      <SwitchField
        label={t('Also show who looked')}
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
