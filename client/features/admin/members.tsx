import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ChoiceCards } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { Invitations } from './invitations.tsx';
import { useCarefulQuestion } from './use-careful-question.ts';

function OpenSite(): JSX.Element {
  const confirm = useCarefulQuestion();
  const { run, ask, error, isBusy } = useRequest();
  const [keep, setKeep] = useState(true);

  async function close(): Promise<Refusal | null> {
    const question = keep
      ? t(
          'Make the site members only? Everyone who has a player now stays, and anyone new needs an invitation.',
        )
      : t(
          'Make the site members only? Everyone but the admins is disconnected at once, even in mid-match, and needs an invitation to come back.',
        );
    const isSure = await confirm(question, t('Make it members only'));
    return isSure ? ask('admin:site', { access: 'members', keep }) : null;
  }

  return (
    <section class="card stack">
      <h2>{t('The site is open to all')}</h2>
      <p class="muted">
        {t(
          'Anyone who has its address can play and watch. On a members’ site, others see only its name and notice.',
        )}
      </p>
      <ChoiceCards
        label={t('Who stays')}
        value={keep}
        onChange={setKeep}
        choices={[
          {
            value: true,
            label: t('Keep every player'),
            hint: t(
              'Everyone who has a player here becomes a member, strangers too. You can expel them one by one.',
            ),
          },
          {
            value: false,
            label: t('Keep only the admins'),
            hint: t(
              'The others need an invitation to come back. Their names, ratings and matches wait for them.',
            ),
          },
        ]}
      />
      <button type="button" class="button primary" aria-disabled={isBusy} onClick={() => run(close)}>
        {t('Make it members only')}
      </button>
      <ErrorNote error={error} />
    </section>
  );
}

function MembersSite(): JSX.Element {
  const confirm = useCarefulQuestion();
  const { run, ask, error, isBusy } = useRequest();

  async function open(): Promise<Refusal | null> {
    const question = t(
      'Open the site? Anyone can then play, and see its players and matches. Who is a member is forgotten.',
    );
    return (await confirm(question, t('Open it to all'))) ? ask('admin:site', { access: 'open' }) : null;
  }

  return (
    <section class="card stack">
      <h2>{t('The site is members only')}</h2>
      <p class="muted">
        {t('Others see only its name and notice. To expel a member, find them under Players.')}
      </p>
      <button type="button" class="button outline" aria-disabled={isBusy} onClick={() => run(open)}>
        {t('Open it to all')}
      </button>
      <ErrorNote error={error} />
    </section>
  );
}

export function MembersTab(): JSX.Element {
  if (useShell().site.value.access === 'open') return <OpenSite />;
  return (
    <>
      <Invitations />
      <MembersSite />
    </>
  );
}
