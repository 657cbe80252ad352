// The process that `offload` starts. It serves one chore at a time.
import { constants, setPriority } from 'node:os';
import { connect, errorCode, type Database } from '../../db/client';
import { authoringChores } from '../authoring/commands';
import type { Chore, ChoreReply, ChoreRequest } from '../cluster/chores';
import { readClassListChore } from '../grades/lms/read';
import { storeChores } from '../labs/store-chores';
import { compareChore } from '../similarity/report';

const CHORES: Chore<never, unknown>[] = [...storeChores, ...authoringChores, readClassListChore, compareChore];

let db: Database | undefined;

async function serve({ name, input, databaseUrl }: ChoreRequest): Promise<ChoreReply> {
  try {
    db ??= connect(databaseUrl);
    return { result: await CHORES.find((chore) => chore.name === name)!.run(db, input as never) };
  } catch (error) {
    // A failed query's own message quotes its parameters, which here are whole files.
    const { stack = '' } = ((error as Error).cause ?? error) as Error;
    return { fault: stack.slice(0, 2_000), code: errorCode(error) };
  }
}

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
process.on('message', async (request: ChoreRequest) => process.send?.(await serve(request)));
process.on('disconnect', () => process.exit());
