import { parseArgs } from 'node:util';
import { cleanUp } from '../support/cleanup.ts';
import { runChaos } from './chaos.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    faults: { type: 'string', default: '50' },
    store: { type: 'string', default: 'redis' },
    only: { type: 'string' },
    duels: { type: 'string', default: '200' },
    'no-replica': { type: 'boolean', default: false },
  },
});
if (!['redis', 'sqlite'].includes(values.store)) {
  console.error('--store is redis or sqlite.');
  process.exit(1);
}

try {
  const {
    faults,
    matches,
    moves,
    lost,
    doubled,
    miscounted,
    tournaments,
    weekly,
    boards,
    misseated,
    restored,
    errors,
  } = await runChaos({
    kind: values.store,
    seed: values.seed,
    servers: values.store === 'redis' ? 3 : 1,
    duels: Number(values.duels),
    faults: Number(values.faults),
    replica: values.store === 'redis' && !values['no-replica'],
    only: values.only,
    report: (progress) => console.error(`${Math.round(process.uptime())} s: ${progress}`),
  });
  console.log(
    `Faults: ${values.faults} (${Object.entries(faults)
      .map(([name, count]) => `${count} ${name}`)
      .join(', ')})`,
  );
  console.log(`Moves: ${moves} in ${matches} matches`);
  console.log(`Lost or doubled: ${lost + doubled}`);
  console.log(`Tournaments: ${tournaments}, with ${boards} boards played`);
  console.log(`Weekly events of a club among them: ${weekly}`);
  console.log(`Boards with a match too many or too few: ${misseated}`);
  console.log(`Results, rankings or standings that disagree with the acks: ${miscounted}`);
  console.log(`Matches in an export that was taken in mid-play, restored and audited: ${restored}`);
  for (const error of errors) console.log(`Error: ${error}`);
  process.exitCode = lost + doubled + miscounted + misseated + errors.length > 0 ? 1 : 0;
} finally {
  await cleanUp();
}
