import { Command } from 'commander';

// Each command's module loads only when it is called, so that none pays for another's imports.
const program = new Command('holdout').description('A self-hosted arena for timed machine-learning labs');

try {
  await program.parseAsync();
} catch (error) {
  console.error(`holdout: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
