// Preloaded into a server: on SIGUSR2, collects garbage and prints the heap that is left.
process.on('SIGUSR2', () => {
  globalThis.gc();
  console.log(`heap ${process.memoryUsage().heapUsed}`);
});
