import { availableParallelism, cpus } from 'node:os';
import { hall } from './hall';
import { memory } from './memory';
import { restarts } from './restarts';
import { scale } from './scale';
import { spectators } from './spectators';
import { burst, loops, speed } from './speed';
import { survey } from './survey/survey';
import { weight } from './weight';

const SCENARIOS: Record<string, () => Promise<void>> = {
  speed,
  burst,
  hall,
  spectators,
  loops,
  scale,
  weight,
  memory,
  restarts,
  survey,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) {
  console.error(`There is no scenario "${unknown}". There are: ${Object.keys(SCENARIOS).join(', ')}.`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await scenario();
}
