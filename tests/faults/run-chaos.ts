import { parseArgs } from 'node:util';
import { cleanUp } from '../support/cleanup.ts';
import { runChaos } from './chaos.ts';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, faults: { type: 'string', default: '50' } },
});

try {
  const { faults, matches, moves, lost, doubled, miscounted, errors } = await runChaos({
    kind: 'redis',
    seed: values.seed,
    servers: 3,
    duels: 200,
    faults: Number(values.faults),
  });
  console.log(
    `Faults: ${values.faults} (${Object.entries(faults)
      .map(([name, count]) => `${count} ${name}`)
      .join(', ')})`,
  );
  console.log(`Moves: ${moves} in ${matches} matches`);
  console.log(`Lost or doubled: ${lost + doubled}`);
  console.log(`Results or rankings that disagree with the acks: ${miscounted}`);
  for (const error of errors) console.log(`Error: ${error}`);
  process.exitCode = lost + doubled + miscounted + errors.length > 0 ? 1 : 0;
} finally {
  await cleanUp();
}
