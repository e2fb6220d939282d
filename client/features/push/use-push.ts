import { useState } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { findObstacle, type Obstacle } from './obstacles.ts';
import { ON_KEY } from './start.ts';
import { turnOff, turnOn, type Outcome } from './subscription.ts';

const FAILURES = {
  notAllowed: msg(
    'The browser did not allow notifications. You can allow them in its settings for this site.',
  ),
  noService: msg('This browser could not reach its notification service. Another browser may work.'),
  refused: msg('This site cannot send notifications to this browser.'),
  unavailable: msg('Notifications could not be turned on just now. Try again.'),
};

interface Push {
  /** False for a pupil, and until the page knows who is playing. */
  isOffered: boolean;
  obstacle: Obstacle | null;
  isOn: boolean;
  isBusy: boolean;
  /** Why the last try to turn them on failed. */
  failure: string | null;
  /** Does nothing while an earlier change is under way. */
  turn: (on: boolean) => void;
}

/** This device's notifications, for the player on the page. */
export function usePush(): Push {
  const { local, language } = useDevice();
  const { session } = useShell();
  const [state, setState] = useState<Outcome | 'busy' | 'off'>('off');
  const [player, client] = [session.player.value, session.client.value];
  const obstacle = findObstacle();
  return {
    isOffered: player !== null && !session.isPupil,
    obstacle,
    isOn: obstacle === null && Notification.permission === 'granted' && local.get(ON_KEY) === player?.id,
    isBusy: state === 'busy',
    failure: state === 'on' || state === 'off' || state === 'busy' ? null : t(FAILURES[state]),
    turn(on) {
      if (state === 'busy') return;
      setState('busy');
      if (on) void turnOn(client, local, language.peek()).then(setState);
      else void turnOff(client, local).finally(() => setState('off'));
    },
  };
}
