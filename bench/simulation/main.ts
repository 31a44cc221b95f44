// npm run simulate -- [--runs 10000] [--seed 1]
import { parseArgs } from 'node:util';
import { randomRun } from '../../test/simulation/random-run.ts';

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
const [runs, firstSeed] = [Number(values.runs), Number(values.seed)];
if (![runs, firstSeed].every((value) => Number.isSafeInteger(value) && value > 0)) {
  console.error('--runs and --seed take whole numbers from 1.');
  process.exit(2);
}

let virtualMs = 0;
let failures = 0;
for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
  try {
    virtualMs += randomRun(seed);
  } catch (error) {
    failures++;
    console.error(`Failed. To repeat it: npm run simulate -- --runs 1 --seed ${seed}\n`, error);
  }
}
const hours = (virtualMs / 3_600_000).toFixed(1);
const seconds = (performance.now() / 1000).toFixed(0);
console.log(`${runs - failures} of ${runs} runs ended with every client equal to the server.`);
console.log(`That was ${hours} hours of play in ${seconds} s.`);
process.exitCode = failures > 0 ? 1 : 0;
