import { Command, Option } from 'commander';
import { METRIC_NAMES } from '../rules/metrics';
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
  .command('demo')
  .description('watch bots play a tournament, in a throwaway arena')
  .option('--minutes <number>', 'the length of the race; the lobby and the reveal scale with it', '0.75')
  .option('--lan', 'open it to the room, and print the address')
  .action(async (options) => (await import('./demo')).demo(options));

program
  .command('login')
  .description('sign in to an arena, for pull, submit and finish')
  .argument('[url]', "the arena's address (default: HOLDOUT_URL, or the last one)")
  .option('--handle <name>', 'ask only for the password')
  .addOption(new Option('--token', 'ask for an API token, in place of a handle and a password').conflicts('handle'))
  .option('--json', 'print one JSON value')
  .action(async (url, options) => (await import('./login')).login(url, options));

program
  .command('logout')
  .description('revoke the saved token, and delete it from this computer')
  .option('--json', 'print one JSON value')
  .action(async (options) => (await import('./logout')).logout(options));

program
  .command('pull')
  .description("fetch a lab's starter, brief and training rows into a folder")
  .argument('<lab>', "the last part of the lab page's address")
  .option('--tournament <id>', "the tournament's id, or the address of one of its pages")
  .option('--start', 'start the clock first, which a tournament requires')
  .option('--out <dir>', 'the folder (default: named after the lab)')
  .option('--json', 'print one JSON value')
  .action(async (name, options) => (await import('./pull')).pull(name, options));

program
  .command('submit')
  .description('score a solution on the arena, starting the clock if it is not running')
  .argument('<file>', 'a .py or .js file that defines predict')
  .option('--lab <lab>', "default: the lab that was pulled into the file's folder")
  .option('--tournament <id>', "the tournament's id, or the address of one of its pages")
  .option('--json', 'print one JSON value')
  .action(async (file, options) => (await import('./submit')).submit(file, options));

program
  .command('finish')
  .description('end your run, and print its final score')
  .argument('[lab]', 'a pulled folder, or a lab', '.')
  .option('--tournament <id>', "the tournament's id, or the address of one of its pages")
  .option('--json', 'print one JSON value')
  .action(async (name, options) => (await import('./finish')).finish(name, options));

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

user
  .command('export')
  .description('print what the arena holds about an account, as JSON')
  .argument('<name>')
  .option('--json', 'the same: the output is always one JSON value')
  .action(async (name) => (await import('./personal-data')).exportUser(name));
user
  .command('erase')
  .description('delete an account and its work for good')
  .argument('<name>')
  .option('--confirm <name>', 'the name again')
  .option('--json', 'print one JSON value')
  .action(async (name, options) => (await import('./personal-data')).eraseUser(name, options));

program
  .command('backup')
  .description('copy the whole arena to a file, also while it runs')
  .argument('<file>')
  .option('--replace', 'overwrite the file if it exists')
  .option('--json', 'print one JSON value')
  .action(async (file, options) => (await import('./backup')).backup(file, options));

program
  .command('restore')
  .description('bring a backup back, with the arena stopped')
  .argument('<file>')
  .option('--replace', 'replace a database that has accounts, keeping a copy of it in the data folder')
  .option('--json', 'print one JSON value')
  .action(async (file, options) => (await import('./backup')).restore(file, options));

program
  .command('score')
  .description("Score a solution on a lab's live and final rows, with no server")
  .argument('<lab>', "a bundled lab's slug, or a lab folder")
  .argument('<file>', 'a .py or .js file that defines predict')
  .option('--json', 'print one JSON value')
  .action(async (name, file, options) => (await import('./score')).score(name, file, options));

const lab = program.command('lab').description('Make and check labs');

lab
  .command('new')
  .description('Make a lab folder from a CSV, TSV, space-aligned or .xlsx file')
  .argument('<data>', 'the table')
  .requiredOption('--label <column>', 'what to predict: a name, or a number from 1')
  .requiredOption('--out <dir>', 'a new or empty folder')
  .option('--test <file>', 'hold out the rows of this file')
  .option('--metric <name>', `${METRIC_NAMES.join(', ')} (default: mse, or accuracy for classes)`)
  .option('--target <score>', 'the score that earns full points (default: from the reference)')
  .option('--points <number>', 'what the target pays')
  .option('--title <text>', "the lab's title (default: from the file's name)")
  .option('--drop <columns>', 'columns to leave out, such as A,B')
  .option('--keep <columns>', 'row numbers, ids or free text to use after all')
  .option('--category <columns>', 'columns whose numbers are codes')
  .option('--split <method>', 'random, stratified or time')
  .option('--time-column <column>', 'the column that a split by time follows')
  .option('--held-out-percent <number>', 'the share of rows to hold out (default: 30)')
  .option('--shared-rows <action>', 'keep or drop the training rows that the test file also has (default: keep)')
  .option('--keep-split <lab>', 'the lab folder that this file corrects')
  .option('--gaps <action>', 'fill from the training rows, or pass on as nan (default: fill)')
  .option('--missing <values>', 'what else marks a missing value, such as -999,unknown')
  .option('--sheet <name>', "a workbook's sheet, by name or number")
  .option('--separator <name>', 'comma, semicolon, tab, bar or space')
  .option('--encoding <name>', 'such as windows-1252')
  .option('--header-row <row>', 'the row that names the columns; 0 for none')
  .option('--skip-rows <rows>', 'rows to leave out, such as 2,17')
  .option('--decimal <mark>', 'point or comma')
  .option('--date-order <order>', 'day-first or month-first')
  .option('--packages', 'let Python import scikit-learn, pandas and scipy')
  .option('--json', 'print one JSON value')
  .action(async (file, options) => (await import('./lab-new')).labNew(file, options));

lab
  .command('check')
  .description('Check that labs can be played')
  .argument('[labs...]', 'slugs or lab folders; every bundled lab by default')
  .option('--json', 'print one JSON value')
  .action(async (names, options) => (await import('./lab-check')).labCheck(names, options));

program
  .command('checkpoint')
  .description('check checkpoint files')
  .command('check')
  .description('check that checkpoints can be drawn and answered')
  .argument('[files...]', 'YAML files or slugs; every bundled checkpoint by default')
  .option('--json', 'print one JSON value')
  .action(async (names, options) => (await import('./checkpoint-check')).checkpointCheck(names, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`holdout: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
