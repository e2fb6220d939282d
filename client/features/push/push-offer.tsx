import { Bell } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS } from '../../../shared/time.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { OBSTACLES } from './obstacles.ts';
import { usePush } from './use-push.ts';

export const PUT_OFF_KEY = 'push-put-off';
const PUT_OFF_MS = 30 * DAY_MS;

const QUESTIONS = {
  match: msg('Get a notification when it is your move?'),
  club: msg('Get a notification when this club has an event?'),
};

/** Asks where notifications are of use. Where they cannot work it gives the remedy, if the player has one at hand. */
export function PushOffer({ about }: { about: keyof typeof QUESTIONS }): JSX.Element | null {
  const { local } = useDevice();
  const { isOffered, obstacle, isOn, isBusy, failure, turn } = usePush();
  const [isPutOff, setPutOff] = useState(() => Date.now() - Number(local.get(PUT_OFF_KEY)) < PUT_OFF_MS);
  const [wasAsked, setAsked] = useState(false);
  const hasRemedy = obstacle === 'chatApp' || obstacle === 'notInstalled';
  if (!isOffered || isPutOff || (!wasAsked && (isOn || (obstacle !== null && !hasRemedy)))) return null;
  if (isOn)
    return (
      <p class="notice good" role="status">
        {t('Notifications are on for this device.')}
      </p>
    );

  function putOff(): void {
    local.set(PUT_OFF_KEY, String(Date.now()));
    setPutOff(true);
  }
  function agree(): void {
    setAsked(true);
    turn(true);
  }
  return (
    <section class="card stack" aria-label={t('Notifications')}>
      <p>{t(obstacle ? OBSTACLES[obstacle] : QUESTIONS[about])}</p>
      {failure && !obstacle && (
        <p class="error" role="alert">
          {failure}
        </p>
      )}
      <div class="row fill">
        <button type="button" class="button quiet" onClick={putOff}>
          {t('Not now')}
        </button>
        {!obstacle && (
          <button type="button" class="button outline" aria-disabled={isBusy} onClick={agree}>
            <Bell />
            {t('Notify me')}
          </button>
        )}
      </div>
    </section>
  );
}
