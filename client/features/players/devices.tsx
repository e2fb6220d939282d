import { MonitorSmartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { Account } from '../../../shared/protocol/players.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatDate } from '../../kit/i18n/formats.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

export function Devices({
  account,
  onSignedOut,
}: {
  account: Account;
  onSignedOut: () => void;
}): JSX.Element {
  const { confirm } = useDevice();
  const { send, run, ask, error } = useRequest();
  const [offer, setOffer] = useState<{ code: string; expiresInMs: number } | null>(null);

  useEffect(() => {
    const timer = offer ? setTimeout(() => setOffer(null), offer.expiresInMs) : undefined;
    return () => clearTimeout(timer);
  }, [offer]);

  async function signOutOthers(): Promise<Refusal | null> {
    if (
      !(await confirm(
        t(
          'Sign out every other device? Your recovery key and one-time links will stop working too, so make a new key afterwards.',
        ),
        t('Sign out the others'),
      ))
    )
      return null;
    return ask('player:sign-out', { others: true }, () => {
      setOffer(null);
      onSignedOut();
    });
  }

  return (
    <section class="card stack">
      <h2 class="heading">
        <MonitorSmartphone />
        {t('My devices')}
      </h2>
      <ul class="list">
        {account.devices.map(({ label, seenAt, current }, index) => (
          <li key={index}>
            <span class="grow">{label || t('Unknown device')}</span>
            {current ? (
              <span class="tag good">{t('This device')}</span>
            ) : (
              seenAt !== null && (
                <span class="muted small">{t('Last here {date}', { date: formatDate(seenAt) })}</span>
              )
            )}
          </li>
        ))}
      </ul>
      {account.devices.length > 1 && (
        <button type="button" class="button danger" onClick={() => run(signOutOthers)}>
          {t('Sign out the others')}
        </button>
      )}
      <p class="muted">{t('To play on another device too:')}</p>
      <button type="button" class="button" onClick={() => send('player:transfer', {}, setOffer)}>
        {t('Show a one-time link')}
      </button>
      {offer && (
        <p class="notice" role="status">
          {t(
            'Open this link there. It works once, for 10 minutes. Whoever opens it becomes you, so show it to nobody else.',
          )}
        </p>
      )}
      {/* After the #, the code reaches no server's or proxy's log. */}
      {offer && <SharedLink path={`move#${offer.code}`} />}
      <ErrorNote error={error} />
    </section>
  );
}
