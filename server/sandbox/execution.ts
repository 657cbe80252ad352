import { LIMITS } from '../rules/limits';
import { createMeter, type Usage } from './meter';
import { FRAME, type Frame } from './wire';
import { lowerPriority, signal, type Worker } from './worker';

/** What became of a job. Everything in it came from untrusted code. */
export type Ending =
  | { kind: 'answered'; frame: Frame }
  | { kind: 'crashed'; how: string }
  | { kind: 'garbled' }
  | { kind: 'out-of-cpu' }
  | { kind: 'overslept' };

export interface Execution {
  parkable: boolean;
  meter(): Usage;
  output(): string;
  demote(niceness: number): void;
  pause(): void;
  resume(): void;
  /** Ends the execution, whether or not it has answered. */
  stop(): void;
}

const CUT_NOTICE = `\n[Output was cut at ${LIMITS.outputBytes / 1024} KB.]`;

/** One go at a job on one worker. `onEnd` is called at most once, and never after `stop`. */
export function execute(
  worker: Worker,
  job: { request: Buffer[]; maxFrameBytes: number },
  onEnd: (ending: Ending | Error) => void,
): Execution {
  const printed: Buffer[] = [];
  let printedBytes = 0;
  const state = { busy: true, demoted: false };

  function onFrame(frame: Frame | 'oversized'): void {
    if (frame === 'oversized') return onEnd({ kind: 'garbled' });
    if (frame.kind !== FRAME.output) {
      state.busy = false;
      return onEnd({ kind: 'answered', frame });
    }
    // A child sends one byte past the limit to show that there was more. Anything else is forged.
    printedBytes += frame.body.length;
    if (frame.body.length === 0 || printedBytes > LIMITS.outputBytes + 1) return onEnd({ kind: 'garbled' });
    printed.push(frame.body);
  }

  worker.start(job.request, {
    maxFrameBytes: job.maxFrameBytes,
    onFrame,
    onDeath: (death) => onEnd('fault' in death ? death.fault : { kind: 'crashed', how: death.crash }),
  });

  return {
    parkable: worker.parkable,
    meter: createMeter(worker),
    output: () =>
      Buffer.concat(printed).toString('utf8', 0, LIMITS.outputBytes).replaceAll('\0', '\ufffd') +
      (printedBytes > LIMITS.outputBytes ? CUT_NOTICE : ''),
    demote(niceness) {
      worker.runsLong?.();
      if (niceness === 0) return;
      state.demoted = true;
      lowerPriority(worker.pid, niceness);
    },
    pause: () => signal(worker.pid, 'SIGSTOP'),
    resume: () => signal(worker.pid, 'SIGCONT'),
    stop: () => worker.release(state),
  };
}
