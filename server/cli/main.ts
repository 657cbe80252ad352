import { Command, Option } from 'commander';
import { ROLES } from '../rules/roles';

// Each command's module loads only when it is called, so that none pays for another's imports.
const program = new Command('holdout').description('A self-hosted arena for timed machine-learning labs');

program
  .command('start')
  .description('run the arena')
  .option('--lan', 'open it to the room, and print the address')
  .option('--no-judge', 'serve pages and sockets only, and leave judging to workers')
  .action(async (options) => (await import('./start')).start(options));

program
  .command('worker')
  .description('judge for the web nodes that share DATABASE_URL')
  .action(async () => (await import('./worker')).worker());

const user = program.command('user').description('manage accounts, also beside a running arena');
user
  .command('add')
  .description('create accounts and print an API token for each')
  .argument('<name...>')
  .addOption(new Option('--role <role>').choices(ROLES).default('student'))
  .option('--json', 'print one JSON value')
  .action(async (names, options) => (await import('./user')).addUsers(names, options));
user
  .command('reset')
  .description("print a one-time link that sets an account's password")
  .argument('<name>')
  .option('--json', 'print one JSON value')
  .action(async (name, options) => (await import('./user')).resetUser(name, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`holdout: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
