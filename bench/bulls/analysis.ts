// npm run build && npx tsx bench/bulls/analysis.ts [DIST]
// Times each analysis cold, in a process of its own. DIST is another build to measure, such as a release's.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PLAIN, PRESETS } from '../../shared/games/bulls/options.ts';
import { cluesFor } from '../../tests/shared/games/bulls/play.ts';

const RUNS = 3;
const LARGEST = { length: 6, tries: 20, repeats: true, leadingZero: true, ...PLAIN };
const analysisUrl = pathToFileURL(resolve(process.argv[2] ?? 'dist', 'shared/games/bulls/analysis.js'));

// The digest is of the fields that the first release gave, so two builds can be seen to agree.
const SCRIPT = `
  import { createHash } from 'node:crypto';
  import { analyst } from '${analysisUrl}';
  const { options, view } = JSON.parse(process.argv[1]);
  const before = process.cpuUsage();
  const { seats } = analyst.analyse(options, view);
  const { user, system } = process.cpuUsage(before);
  const fields = ['guess', 'a', 'b', 'before', 'after', 'contradicts', 'best', 'expected', 'bestExpected'];
  const digest = createHash('sha256').update(JSON.stringify(seats, fields)).digest('hex').slice(0, 12);
  console.log(JSON.stringify({ ms: (user + system) / 1000, mb: process.resourceUsage().maxRSS / 1024, digest }));`;

function measure(match, options, secret, guesses) {
  const clues = cluesFor(secret, guesses);
  const input = JSON.stringify({ options, view: { secrets: [secret, secret], guesses: [clues, clues] } });
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(
      String(
        execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT, input], { timeout: 60_000 }),
      ),
    ),
  ).sort((one, other) => one.ms - other.ms);
  return {
    match,
    'median CPU ms': Math.round(runs[RUNS >> 1].ms),
    'peak MB': Math.round(Math.max(...runs.map(({ mb }) => mb))),
    results: runs[0].digest,
  };
}

const wasteful = Array.from({ length: 20 }, (_, index) => index.toString(2).padStart(6, '0'));
console.table([
  measure('standard, 6 rounds', PRESETS.standard, '5091', ['0123', '4567', '1489', '8015', '5901', '5091']),
  measure('4 digits, 20 wasted rounds', { ...LARGEST, length: 4, repeats: false }, '9876', [
    ...['0123', '0132', '0213', '0231', '0312', '0321', '1023', '1032', '1203', '1230'],
    ...['1302', '1320', '2013', '2031', '2103', '2130', '2301', '2310', '3012', '3021'],
  ]),
  measure('6 digits, repeats, 20 wasted rounds', LARGEST, '987654', wasteful),
]);
