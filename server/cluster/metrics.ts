import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { perArena, type Arena } from '../arena';
import type { Download } from '../protocol/spec';
import { ok, type Answer } from '../rules/refusal';
import { queueHealth } from './capacity';

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, 30];

/** This node's own figures, and the shared queue's. */
export const metricsOf = perArena((arena) => {
  const registry = new Registry();
  const registers = [registry];
  const gauges: [name: string, help: string, read: () => number | Promise<number>][] = [
    ['queue_jobs', 'Jobs waiting or running, over all nodes', async () => (await queueHealth(arena)).jobs],
    ['queue_oldest_seconds', 'Age of the oldest job', async () => (await queueHealth(arena)).oldestMs / 1_000],
    ['judges', 'Judging nodes that are alive', () => arena.nodes.judges().length],
    ['accounts_online', 'Accounts with a socket on this node', () => arena.nodes.self.online.size],
    ['sandbox_running', "Jobs in this node's sandbox", () => arena.sandbox?.load().running ?? 0],
    ['sandbox_waiting', "Jobs waiting for this node's sandbox", () => arena.sandbox?.load().waiting ?? 0],
  ];
  for (const [name, help, read] of gauges) {
    const gauge: Gauge = new Gauge({
      name: `holdout_${name}`,
      help,
      registers,
      collect: async () => gauge.set(await read()),
    });
  }
  return {
    registry,
    commands: new Histogram({
      name: 'holdout_command_seconds',
      help: 'From receipt to answer',
      labelNames: ['command', 'outcome'],
      buckets: SECONDS,
      registers,
    }),
    judgings: new Counter({
      name: 'holdout_judgings_total',
      help: 'Verdicts recorded by this node',
      labelNames: ['language', 'verdict'],
      registers,
    }),
  };
});

/** The process's own metrics sample the event loop all the time, so they begin with the first scrape. */
const scraped = perArena((arena) => {
  const { registry } = metricsOf(arena);
  collectDefaultMetrics({ register: registry });
  return registry;
});

export async function readMetrics(arena: Arena): Promise<Answer<Download>> {
  const registry = scraped(arena);
  return ok({ file: { name: 'metrics.txt', type: registry.contentType, content: await registry.metrics() } });
}
