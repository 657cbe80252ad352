// The process that runs JavaScript jobs, one after another: frames in on stdin, frames out on stdout.
import { writeSync } from 'node:fs';
import { Script } from 'node:vm';
import { selfTestJob } from '../self-test';
import { predictRequest } from '../tasks';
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
// V8 compiles WebAssembly on first use, which would make a process's first job look slow.
predictEvaluation(Buffer.concat(predictRequest(selfTestJob('javascript')).slice(1))).run(engine);
engine.reset();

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
  if (intact && !grew) engine.reset();
  else engine = await createEngine(print);
  if (grew) gc();
  // Only now, so that the next job isn't charged for clearing up after this one.
  send(frame(FRAME.ready));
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
