// Preloaded into a server: one SIGUSR2 starts watching for stalls, and the next prints them.
import { watchStalls } from './stalls.js';

process.once('SIGUSR2', () => {
  const stop = watchStalls();
  process.once('SIGUSR2', () => console.log(`stalls ${JSON.stringify(stop())}`));
});
