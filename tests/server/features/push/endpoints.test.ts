import { isPushService } from '../../../../server/features/push/endpoints.ts';

// These addresses are only ever compared as text.
test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=a%2bb',
  'https://FCM.googleapis.com:443/wp/abc',
  'http://127.0.0.1:8001/listed',
])('%s is a push service', (endpoint) => {
  expect(isPushService(endpoint, ['http://127.0.0.1:8001'])).toBe(true);
});

test.each([
  '',
  'fcm.googleapis.com/fcm/send/abc',
  'http://fcm.googleapis.com/fcm/send/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://storage.googleapis.com/abc',
  'https://fcm.googleapis.com.example.test/abc',
  'https://fcm.googleapis.com@example.test/abc',
  'https://name:word@fcm.googleapis.com/abc',
  'https://example.test/web.push.apple.com',
  'https://webpush.apple.com/abc',
  'https://web.push.apple.com./abc',
  'https://.push.apple.com/abc',
  'https://fcm-googleapis.com/abc',
  'https://fcm.googleapіs.com/abc',
  'https://example.test\\.push.apple.com/abc',
  'https://example.test#.push.apple.com',
  'https://:word@web.push.apple.com/abc',
  'wss://web.push.apple.com/abc',
  'http://127.0.0.1:8002/unlisted',
  'https://127.0.0.1:8001/unlisted',
  'blob:http://127.0.0.1:8001/abc',
])('%s is not', (endpoint) => {
  expect(isPushService(endpoint, ['http://127.0.0.1:8001'])).toBe(false);
});
