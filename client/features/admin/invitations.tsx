import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { INVITATION_DEFAULTS, type InvitationView } from '../../../shared/protocol/members.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { t } from '../../kit/i18n/text.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { SelectField } from '../../kit/ui/fields.tsx';
import { ErrorNote, Loaded } from '../../kit/ui/loaded.tsx';
import { useCarefulQuestion } from './use-careful-question.ts';
import { formatMoment } from './words.ts';

const USES = [1, 5, 10, 30, 50, 100, 500];
const DAYS = [1, 7, 30, 90, 365];

const grouped = (code: string): string => code.toUpperCase().replace(/(.{4})(?=.)/g, '$1-');

const termsOf = ({ uses, usesLeft, expiresAt }: InvitationView): string =>
  t('Uses left: {usesLeft} of {uses} · until {when}', { usesLeft, uses, when: formatMoment(expiresAt) });

function LinkDialog({
  invitation,
  onClose,
}: {
  invitation: InvitationView;
  onClose: () => void;
}): JSX.Element {
  const heading = useId();
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading} translate={false}>
          {grouped(invitation.code)}
        </h2>
        <p class="muted small">{termsOf(invitation)}</p>
        <SharedLink path={`welcome#${invitation.code}`} />
        <button type="button" class="button outline" onClick={onClose}>
          {t('Close')}
        </button>
      </div>
    </Dialog>
  );
}

/** Makes, shows and withdraws the links that admit members. */
export function Invitations(): JSX.Element {
  const confirm = useCarefulQuestion();
  const { answer, reload } = useAnswer('admin:invitations', {});
  const { send, run, ask, error, isBusy } = useRequest();
  const [terms, setTerms] = useState(INVITATION_DEFAULTS);
  const [shown, setShown] = useState<InvitationView | null>(null);

  async function withdraw(code: string): Promise<Refusal | null> {
    const question = t('Withdraw this invitation? Those who have used it stay members.');
    return (await confirm(question, t('Withdraw'))) ? ask('admin:withdraw', { code }, reload) : null;
  }

  function show(invitation: InvitationView | null): void {
    setShown(invitation);
    reload();
  }

  return (
    <section class="card stack">
      <h2>{t('Invite members')}</h2>
      <p class="muted">{t('Whoever opens the link becomes a member.')}</p>
      <div class="even">
        <SelectField
          label={t('How many people')}
          value={terms.uses}
          choices={USES.map((value) => ({ value, label: formatNumber(value) }))}
          onChange={(uses) => setTerms({ ...terms, uses })}
        />
        <SelectField
          label={t('Good for')}
          value={terms.days}
          choices={DAYS.map((days) => ({
            value: days,
            label: t('{days, plural, one {# day} other {# days}}', { days }),
          }))}
          onChange={(days) => setTerms({ ...terms, days })}
        />
      </div>
      <button
        type="button"
        class="button primary"
        aria-disabled={isBusy}
        onClick={() => send('admin:invite', terms, show)}
      >
        {t('Make an invitation link')}
      </button>
      {error?.code === 'rate_limited' ? (
        <p class="error" role="alert">
          {t('There are too many open invitations. Withdraw one first.')}
        </p>
      ) : (
        <ErrorNote error={error} />
      )}
      <Loaded answer={answer}>
        {({ invitations }) => (
          <ul class="console-entries">
            {invitations.map((invitation) => (
              <li key={invitation.code}>
                <b translate={false}>{grouped(invitation.code)}</b>
                <p class="muted small">{termsOf(invitation)}</p>
                <div class="row">
                  <button type="button" class="button" onClick={() => show(invitation)}>
                    {t('Show link')}
                  </button>
                  <button
                    type="button"
                    class="button quiet"
                    aria-disabled={isBusy}
                    onClick={() => run(() => withdraw(invitation.code))}
                  >
                    {t('Withdraw')}
                  </button>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {shown && <LinkDialog invitation={shown} onClose={() => show(null)} />}
    </section>
  );
}
