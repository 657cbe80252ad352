import { readFileSync } from 'node:fs';

export const METER_INTERVAL_MS = 10;
const MS_PER_CLOCK_TICK = 10;
const PAGE_BYTES = 4096;

export interface Usage {
  cpuMs: number;
  asleepMs: number;
  residentBytes: number;
}

interface Sample {
  cpuMs: number;
  asleep: boolean;
  residentBytes: number;
}

function sample(pid: number): Sample | undefined {
  // Only Linux tells one process what another has used; elsewhere elapsed time stands in.
  if (process.platform !== 'linux') return { cpuMs: performance.now(), asleep: false, residentBytes: 0 };
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/task/${pid}/stat`, 'latin1');
  } catch {
    return undefined;
  }
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return {
    cpuMs: (Number(fields[11]) + Number(fields[12])) * MS_PER_CLOCK_TICK,
    asleep: fields[0] === 'S',
    residentBytes: Number(fields[21]) * PAGE_BYTES,
  };
}

/**
 * Returns a function to call every `METER_INTERVAL_MS`, which gives the usage since its first call, so a quick job
 * is never sampled. Waiting for a core counts as nothing, and sleep is counted in samples, so neither a busy machine
 * nor a stall of this process is charged to the job.
 */
export function createMeter({ pid, canSleep }: { pid: number; canSleep: boolean }): () => Usage {
  const usage: Usage = { cpuMs: 0, asleepMs: 0, residentBytes: 0 };
  let startCpuMs: number | undefined;
  return () => {
    const now = sample(pid);
    if (now) {
      startCpuMs ??= now.cpuMs;
      usage.cpuMs = now.cpuMs - startCpuMs;
      usage.residentBytes = now.residentBytes;
    }
    // A process that can't be sampled must still come to an end.
    if (!now || (now.asleep && canSleep)) usage.asleepMs += METER_INTERVAL_MS;
    return usage;
  };
}
