import { worker } from './scope.ts';

// Installing downloads nothing and waits for no tab, so a new worker always takes over at once.
worker.addEventListener('install', () => void worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
