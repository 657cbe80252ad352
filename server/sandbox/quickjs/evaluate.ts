import type { QuickJSHandle } from 'quickjs-emscripten';
import type { Report } from '../outcome';
import { doubles, frame, FRAME, PREDICT_HEADER_BYTES, type CallRequest, type PredictHeader } from '../wire';
import type { Engine } from './engine';

const SOURCE_NAME = 'solution.js';
const OWN_FRAME = /^\s*at (?:(.*) \()?solution\.js:(\d+)/;
const MAX_FRAMES = 10;
const RECURSION_ADVICE = 'A function calls itself too deeply. Check its base case, or use a loop.';
/** Only such code is a module. The rest runs as a script, where an undeclared loop variable is forgiven. */
const MODULE_SYNTAX = /(?:^|[;}]|\*\/)[ \t]*(?:import|export)[\s{*'"]/m;

type Problem = Report extends infer Each ? (Each extends unknown ? Omit<Each, 'cpuMs'> : never) : never;

/** Carries a value that the guest threw, or a finding of ours, out of the steps of a job. */
class Stop {
  constructor(readonly reason: { thrown: QuickJSHandle } | Problem) {}
}

export interface Evaluation {
  outputBytes: number;
  run(engine: Engine): Buffer[];
  /** The answer when the engine itself threw, and can't be used again. */
  wrecked(engine: Engine, error: unknown): Buffer[];
}

function unwrap(result: { error: QuickJSHandle } | { value: QuickJSHandle; error?: undefined }): QuickJSHandle {
  if (result.error) throw new Stop({ thrown: result.error });
  return result.value;
}

function callGuest({ context, guest }: Engine, name: string, ...args: (QuickJSHandle | number)[]): QuickJSHandle {
  const handles = args.map((arg) => (typeof arg === 'number' ? context.newNumber(arg) : arg));
  return unwrap(context.callFunction(context.getProp(guest, name), context.undefined, handles));
}

function awaited({ context }: Engine, handle: QuickJSHandle): QuickJSHandle {
  if (context.runtime.hasPendingJob()) context.runtime.executePendingJobs();
  const state = context.getPromiseState(handle);
  if (state.type === 'pending')
    throw new Stop({ problem: 'raised', text: 'Your code awaits a promise that never settles.' });
  return unwrap(state);
}

function invoke(engine: Engine, code: string, name: string, args: QuickJSHandle): QuickJSHandle {
  const { context } = engine;
  const lookUp = `typeof ${name} === 'function' ? ${name} : undefined`;
  let target: QuickJSHandle;
  if (MODULE_SYNTAX.test(code)) {
    // A module's names are private unless exported. The getter shares the first line, so that line numbers hold.
    const source = `export const __find = () => ${lookUp};${code}`;
    const exported = awaited(engine, unwrap(context.evalCode(source, SOURCE_NAME, { type: 'module' })));
    const candidates = [
      unwrap(context.callFunction(context.getProp(exported, '__find'), context.undefined)),
      context.getProp(exported, name),
      context.getProp(exported, 'default'),
    ];
    target = candidates.find((candidate) => context.typeof(candidate) === 'function') ?? context.undefined;
  } else {
    unwrap(context.evalCode(code, SOURCE_NAME, { type: 'global' }));
    target = unwrap(context.evalCode(lookUp, 'guest', { type: 'global' }));
  }
  if (context.typeof(target) !== 'function') throw new Stop({ problem: 'undefined', name });
  return awaited(engine, callGuest(engine, 'invoke', target, args));
}

function explain(engine: Engine, thrown: QuickJSHandle, code: string): Problem {
  const exhausted = engine.ranOutOfMemory();
  const story = engine.context.getString(callGuest(engine, 'explain', thrown));
  const { headline, stack } = JSON.parse(story) as { headline: string; stack: string };
  const frames = stack.split('\n').flatMap((text) => {
    const [, name, line] = OWN_FRAME.exec(text) ?? [];
    return line ? [{ name: !name || name === '<eval>' ? 'the top level' : name, line: Number(line) }] : [];
  });
  const line = frames[0]?.line;
  if (exhausted || headline === 'InternalError: out of memory') return { problem: 'memory', line };
  const lines = code.split('\n');
  const trace = frames
    .slice(0, MAX_FRAMES)
    .map(
      ({ name, line }) => `  at ${name} (${SOURCE_NAME}:${line})\n    ${(lines[line - 1] ?? '').trim().slice(0, 200)}`,
    );
  const advice = headline === 'InternalError: stack overflow' ? ['', RECURSION_ADVICE] : [];
  return { problem: 'raised', text: [headline, ...trace, ...advice].join('\n').trimEnd(), line };
}

/** The process's CPU includes V8's compiler threads, so it is capped at the time that has passed. */
function stopwatch(): () => number {
  const [cpu, wallMs] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min((user + system) / 1000, performance.now() - wallMs);
  };
}

function evaluation(
  { code, name, memoryBytes, outputBytes }: Omit<CallRequest, 'args'>,
  loadArguments: (engine: Engine) => QuickJSHandle,
  answer: (engine: Engine, returned: QuickJSHandle, cpuMs: number) => Buffer[],
): Evaluation {
  let cpuMs = (): number => 0;
  const report = (problem: Problem): Buffer[] =>
    frame(FRAME.report, Buffer.from(JSON.stringify({ ...problem, cpuMs: cpuMs() })));
  return {
    outputBytes,
    run(engine) {
      try {
        engine.limitMemory(memoryBytes);
        const args = loadArguments(engine);
        cpuMs = stopwatch();
        const returned = invoke(engine, code, name, args);
        return answer(engine, returned, cpuMs());
      } catch (error) {
        if (!(error instanceof Stop)) throw error;
        return report('thrown' in error.reason ? explain(engine, error.reason.thrown, code) : error.reason);
      }
    },
    wrecked(engine, error) {
      if (engine.ranOutOfMemory()) return report({ problem: 'memory' });
      const text =
        error instanceof RangeError
          ? `Your code is nested too deeply. ${RECURSION_ADVICE}`
          : 'Your code stopped the JavaScript engine, or threw a value that cannot be shown.';
      return report({ problem: 'raised', text });
    },
  };
}

export function predictEvaluation(body: Buffer): Evaluation {
  const header = [...doubles(body.subarray(0, PREDICT_HEADER_BYTES))] as PredictHeader;
  const [seed, memoryBytes, outputBytes, trainRows, testRows, columns, codeBytes] = header;
  const codeAt = body.length - codeBytes;
  return evaluation(
    { code: body.toString('utf8', codeAt), name: 'predict', memoryBytes, outputBytes },
    (engine) => {
      const numbers = engine.context.newArrayBuffer(new Uint8Array(body.subarray(PREDICT_HEADER_BYTES, codeAt)).buffer);
      return numbers.consume((buffer) => callGuest(engine, 'unpack', buffer, seed, trainRows, testRows, columns));
    },
    (engine, returned, cpuMs) => {
      const { context } = engine;
      const packed = callGuest(engine, 'pack', returned, testRows);
      if (context.typeof(packed) === 'string') throw new Stop(JSON.parse(context.getString(packed)) as Problem);
      return frame(FRAME.predictions, Float64Array.of(cpuMs), context.getArrayBuffer(packed).value);
    },
  );
}

export function callEvaluation(body: Buffer): Evaluation {
  const request = JSON.parse(body.toString()) as CallRequest;
  return evaluation(
    request,
    (engine) => callGuest(engine, 'parse', engine.context.newString(JSON.stringify(request.args))),
    (engine, returned) =>
      frame(FRAME.value, Buffer.from(engine.context.getString(callGuest(engine, 'stringify', returned)))),
  );
}
