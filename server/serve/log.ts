import { pino, stdSerializers, type Logger } from 'pino';

/** The failure beneath drizzle's wrapper, whose own message quotes the query's parameters: code, hashes and names. */
function rootCause(error: unknown): unknown {
  return error instanceof Error && 'params' in error && error.cause ? error.cause : error;
}

/** One JSON object a line, on standard error. */
export function createLog(level: string = process.env.HOLDOUT_LOG_LEVEL || 'warn'): Logger {
  return pino(
    { level, base: null, serializers: { err: (error) => stdSerializers.err(rootCause(error) as Error) } },
    process.stderr,
  );
}
