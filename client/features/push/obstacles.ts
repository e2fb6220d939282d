import { hasServiceWorker } from '../../kit/device/service-worker.ts';
import { msg } from '../../kit/i18n/text.ts';

const CHAT_APP = /MicroMessenger|\bQQ\/|\bLine\/|FBA[NV]|Instagram|Weibo|DingTalk|KAKAOTALK|; wv\)/;

/** What keeps notifications from working, in words that say what would make them work. */
export const OBSTACLES = {
  http: msg('Notifications work only on a site whose address starts with https.'),
  chatApp: msg('A chat app’s browser cannot notify you. Open this site in your phone’s own browser.'),
  notInstalled: msg(
    'To get notifications on an iPhone or iPad, tap Share, then Add to Home Screen, and open the site from there.',
  ),
  unsupported: msg('This browser cannot show notifications from a site.'),
  denied: msg('This browser blocks notifications from this site. Allow them in its settings for the site.'),
};

export type Obstacle = keyof typeof OBSTACLES;

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'http';
  if (hasServiceWorker() && 'PushManager' in window && 'Notification' in window)
    return Notification.permission === 'denied' ? 'denied' : null;
  if (CHAT_APP.test(navigator.userAgent)) return 'chatApp';
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return isApple && !matchMedia('(display-mode: standalone)').matches ? 'notInstalled' : 'unsupported';
}
