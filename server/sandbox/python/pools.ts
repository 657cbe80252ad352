import type { Package } from '../types';
import type { WorkerPool } from '../worker';
import { startForkServer, type ForkServer, type PythonDescription } from './fork-server';

/** A server with scikit-learn loaded holds over 100 MB, so it is given up between classes. */
const UNUSED_PACKAGES_MS = 15 * 60_000;

export interface PythonPools {
  describe(): Promise<PythonDescription>;
  /** Resolves when the pool is ready, so that a slow start holds no slot of the scheduler. */
  poolFor(packages: readonly Package[]): Promise<WorkerPool>;
  close(): Promise<void>;
}

/** One fork server for each set of packages, started when first needed and again after it has died. */
export function createPythonPools(python: string): PythonPools {
  const servers = new Map<string, ForkServer>();
  let closed = false;

  function serverFor(packages: readonly Package[]): ForkServer {
    if (closed) throw new Error('The sandbox has been closed.');
    const key = [...new Set(packages)].sort().join();
    let server = servers.get(key);
    if (!server?.alive()) {
      server = startForkServer(python, packages, key ? UNUSED_PACKAGES_MS : undefined);
      servers.set(key, server);
    }
    return server;
  }

  return {
    describe: () => serverFor([]).ready,
    async poolFor(packages) {
      await serverFor(packages).ready;
      return { take: async () => serverFor(packages).take() };
    },
    async close() {
      closed = true;
      await Promise.all([...servers.values()].map((server) => server.close()));
    },
  };
}
