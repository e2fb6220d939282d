import { GraduationCap, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GroupSummary } from '../../../shared/protocol/groups.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { isOnNow } from './on-now.ts';

export function MyGroups({ groups }: { groups: readonly GroupSummary[] }): JSX.Element {
  const events = useShell().inbox.view.value?.events ?? [];
  return (
    <section class="card stack">
      <h2 class="heading">
        <Users /> {t('My classes and clubs')}
      </h2>
      {groups.map(({ id, name, kind }) => (
        <a key={id} class="button start" href={`g/${id}`}>
          {kind === 'class' ? <GraduationCap /> : <Users />}
          <bdi class="grow" translate={false}>
            {name}
          </bdi>
          {events.some(({ group, tournament }) => group.id === id && isOnNow(tournament)) && (
            <span class="tag live">{t('On now')}</span>
          )}
        </a>
      ))}
    </section>
  );
}
