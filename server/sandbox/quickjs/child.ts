// The process that runs JavaScript jobs, one after another: frames in on stdin, frames out on stdout.
import { writeSync } from 'node:fs';
import { Script } from 'node:vm';
import { frame, FRAME, readFrames, type Frame } from '../wire';
import { createEngine } from './engine';
import { callEvaluation, predictEvaluation } from './evaluate';

declare const gc: () => void;

let outputBytesLeft = 0;

function send(pieces: Buffer[]): void {
  const bytes = Buffer.concat(pieces);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(1, bytes, sent);
}

function print(text: string): boolean {
  const kept = Buffer.from(text.slice(0, outputBytesLeft)).subarray(0, outputBytesLeft);
  outputBytesLeft -= kept.length;
  if (kept.length > 0) send(frame(FRAME.output, kept));
  return outputBytesLeft > 0;
}

const trampoline = new Script('currentJob()');

/** SIGINT stops `job` even inside a built-in such as sort(), where QuickJS's own interrupt is never polled. */
function interruptibly(job: () => Buffer[]): Buffer[] {
  Object.assign(globalThis, { currentJob: job });
  return trampoline.runInThisContext({ breakOnSigint: true, displayErrors: false }) as Buffer[];
}

let engine = await createEngine(print);

async function serve({ kind, body }: Frame): Promise<void> {
  const evaluation = kind === FRAME.call ? callEvaluation(body) : predictEvaluation(body);
  outputBytesLeft = evaluation.outputBytes;
  let intact = false;
  try {
    send(interruptibly(() => evaluation.run(engine)));
    intact = true;
  } catch (error) {
    const interrupted = (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED';
    send(interrupted ? frame(FRAME.interrupted) : evaluation.wrecked(engine, error));
  }
  const grew = engine.grownBytes() > 0;
  if (intact && !grew) return engine.reset();
  engine = await createEngine(print);
  if (grew) setImmediate(gc);
}

let served = Promise.resolve();
readFrames(
  process.stdin,
  () => Infinity,
  (request) => (served = served.then(() => serve(request as Frame))),
);
// A service manager signals the whole group, while the judge still has jobs to finish.
process.on('SIGTERM', () => {});
send(frame(FRAME.ready));
