// The service worker. Each file that it imports adds its own listeners. `tsc -p client/service-worker` checks them.
import './lifecycle.ts';
import './keeping.ts';
import './serving.ts';
import './notifications.ts';
