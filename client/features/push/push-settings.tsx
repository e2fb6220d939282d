import type { JSX } from 'preact';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { OBSTACLES } from './obstacles.ts';
import { PUT_OFF_KEY } from './push-offer.tsx';
import { usePush } from './use-push.ts';

export function PushSettings(): JSX.Element | null {
  const { local } = useDevice();
  const { isOffered, obstacle, isOn, failure, turn } = usePush();
  if (!isOffered) return null;

  function change(on: boolean): void {
    // Whoever has just turned them off is not asked again at their next match.
    if (!on) local.set(PUT_OFF_KEY, String(Date.now()));
    turn(on);
  }
  return (
    <section class="card stack">
      <h2>{t('Notifications')}</h2>
      {obstacle ? (
        <p class="muted">{t(OBSTACLES[obstacle])}</p>
      ) : (
        <>
          <SwitchField label={t('Notify me on this device')} value={isOn} onChange={change} />
          <p class="muted small">
            {t(
              'Your move, low time, challenges, results and club events, while you have no page of this site in view.',
            )}
          </p>
          {failure && (
            <p class="error" role="alert">
              {failure}
            </p>
          )}
        </>
      )}
    </section>
  );
}
