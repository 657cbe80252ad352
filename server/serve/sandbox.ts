import { createSandbox } from '../sandbox/sandbox';
import type { Sandbox } from '../sandbox/types';
import type { Settings } from '../settings';
import type { Progress } from '../setup/programs';
import { findPython } from '../setup/python';

/** Starts and self-tests the sandbox, and says what it can run. */
export async function openSandbox(settings: Settings, progress: Progress): Promise<Sandbox> {
  const sandbox = await createSandbox(await findPython(settings, progress));
  for (const [language, status] of Object.entries(sandbox.status().languages)) {
    const name = language === 'python' ? 'Python' : 'JavaScript';
    progress(
      status.available
        ? `${name} sandbox passed its self-test (${status.confinement.join(', ')})`
        : `${name} is off: ${status.reason}`,
    );
  }
  return sandbox;
}
