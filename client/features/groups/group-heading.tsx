import { Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import type { GroupProps } from './group-frame.tsx';

export function GroupHeading({ group }: GroupProps): JSX.Element {
  const { id, name, kind, members, leader } = group;
  const count = members.length;
  return (
    <div class="row spread">
      <div class="grow">
        <h1 translate={false}>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted small">
          {kind === 'class'
            ? t('{count, plural, one {# pupil} other {# pupils}}', { count })
            : t('{count, plural, one {# member} other {# members}}', { count })}
        </p>
      </div>
      {leader && (
        <a class="button outline" href={`g/${id}/manage`}>
          <Settings /> {t('Manage')}
        </a>
      )}
    </div>
  );
}
