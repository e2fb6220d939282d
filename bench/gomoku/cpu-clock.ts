/** The process's CPU time in milliseconds, so that other work on the machine takes no thinking time from a bot. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
