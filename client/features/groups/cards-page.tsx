import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PIN_DIGITS, type MemberView } from '../../../shared/protocol/groups.ts';
import { isLoopback } from '../../../shared/protocol/loopback.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';
import { useSiteUrls } from '../../kit/shell/use-site-url.ts';
import { SelectField, SwitchField } from '../../kit/ui/fields.tsx';
import { FirewallHelp, isOwnComputer } from '../../kit/ui/firewall-help.tsx';
import { Loading } from '../../kit/ui/loaded.tsx';
import { QrCode } from '../../kit/ui/qr-code.tsx';
import { codeLabel } from '../tournaments/labels.ts';
import { cardsSeenKey } from './cards-seen.ts';
import { GroupFrame, InnerHeading, type GroupProps } from './group-frame.tsx';
import { MemberName } from './member-name.tsx';
import './cards.css';

interface CardProps extends GroupProps {
  pupil: MemberView;
  url: string;
}

/** The QR code leads to the pupil's own pad. It has no PIN, since a browser would keep that in its history. */
function Card({ group: { name, code = '' }, pupil, url }: CardProps): JSX.Element {
  return (
    <li class="pupil-card">
      <h2>
        <MemberName of={pupil} />
      </h2>
      <QrCode url={`${url}join/${code}?member=${pupil.member}`} />
      <dl>
        <dt>{t('Scan, or go to')}</dt>
        <dd class="card-address" translate={false}>
          {url.replace(/^https?:\/\//, '')}
          <wbr />
          join
        </dd>
        <dt>{t('Class code')}</dt>
        <dd translate={false}>{codeLabel(code)}</dd>
        <dt>{t('Your PIN. Keep it secret.')}</dt>
        <dd translate={false}>
          <span class="card-pin">{pupil.pin}</span>
          <span class="card-mask">{'•'.repeat(PIN_DIGITS)}</span>
        </dd>
      </dl>
      <p translate={false}>
        <bdi>{name}</bdi>
      </p>
    </li>
  );
}

/** A laptop that is the site has another address on each network, and none that is of use without one. */
function AddressWarning({ url }: { url: string }): JSX.Element {
  return isLoopback(new URL(url).hostname) ? (
    <FirewallHelp url={url} />
  ) : (
    <p>
      {t('Print them while this computer is on the class’s network. On another, its address may differ.')}
    </p>
  );
}

function Cards({ group }: GroupProps): JSX.Element {
  const { local } = useDevice();
  const only = useQuery().get('member');
  const urls = useSiteUrls();
  const [chosen, choose] = useState<string>();
  const [showsPins, setShowsPins] = useState(false);
  const url = chosen ?? urls[0];
  const pupils = group.members.filter(({ member }) => only === null || member === only);

  useEffect(() => {
    local.set(cardsSeenKey(group.id), 'yes');
    document.body.classList.add('prints-cards');
    return () => document.body.classList.remove('prints-cards');
  }, []);

  if (group.kind !== 'class' || group.code === undefined) return <NotFound />;
  if (url === undefined) return <Loading />;
  return (
    <div class="stack cards-page">
      <InnerHeading group={group} title={t('Pupils’ cards')}>
        <p class="muted">
          {t(
            'Print them, cut them out and hand them round. The PINs are on the paper, and hidden on this screen.',
          )}
        </p>
        {isOwnComputer() && <AddressWarning url={url} />}
        {urls.length > 1 && (
          <SelectField
            label={t('The address that pupils can reach')}
            value={url}
            choices={urls.map((value) => ({ value, label: value }))}
            onChange={choose}
          />
        )}
        <div class="row spread">
          <button type="button" class="button primary large" onClick={() => print()}>
            <Printer />{' '}
            {t('{count, plural, one {Print # card} other {Print # cards}}', { count: pupils.length })}
          </button>
          <SwitchField label={t('Show the PINs here')} value={showsPins} onChange={setShowsPins} />
        </div>
      </InnerHeading>
      <ul class={showsPins ? 'pupil-cards with-pins' : 'pupil-cards'}>
        {pupils.map((pupil) => (
          <Card key={pupil.member} group={group} pupil={pupil} url={url} />
        ))}
      </ul>
    </div>
  );
}

/** `?member=ID` gives that pupil's alone. */
export function CardsPage({ id }: { id: string }): JSX.Element {
  return <GroupFrame id={id} isForLeader Content={Cards} />;
}
