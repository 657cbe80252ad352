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

program
  .command('doctor')
  .description('check this machine, and say how to fix what it lacks')
  .option('--json', 'print one JSON value')
  .action(async (options) => (await import('./doctor')).doctor(options));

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

program
  .command('score')
  .description("Score a solution on a lab's live and final rows, with no server")
  .argument('<lab>', "a bundled lab's slug, or a lab folder")
  .argument('<file>', 'a .py or .js file that defines predict')
  .option('--json', 'print one JSON value')
  .action(async (name, file, options) => (await import('./score')).score(name, file, options));

const lab = program.command('lab').description('Make and check labs');

lab
  .command('check')
  .description('Check that labs can be played')
  .argument('[labs...]', 'slugs or lab folders; every bundled lab by default')
  .option('--json', 'print one JSON value')
  .action(async (names, options) => (await import('./lab-check')).labCheck(names, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`holdout: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
