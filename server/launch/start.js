import { buildIfNeeded, installIfNeeded } from './steps.js';

installIfNeeded();
buildIfNeeded();
// In this process, so that signals reach the server.
await import(new URL('../../dist/server/cli.js', import.meta.url).href);
