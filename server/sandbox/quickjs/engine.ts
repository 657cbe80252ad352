import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  RELEASE_SYNC,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten';
import { packageRoot } from '../../paths';

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;
const MAXIMUM_PAGES = 32_768;
const STACK_BYTES = 1024 * 1024;
const BLANK_PAGE = Buffer.alloc(PAGE_BYTES);

const require = createRequire(import.meta.url);
const wasmFile = createRequire(require.resolve('quickjs-emscripten')).resolve(
  '@jitl/quickjs-wasmfile-release-sync/wasm',
);
const wasmModule = new WebAssembly.Module(readFileSync(wasmFile));
const guestSource = readFileSync(path.join(packageRoot, 'server/sandbox/quickjs/guest.js'), 'utf8');
const shortcutsSource = readFileSync(path.join(packageRoot, 'server/sandbox/quickjs/shortcuts.js'), 'utf8');
const matrixSource = readFileSync(path.join(path.dirname(require.resolve('ml-matrix')), 'matrix.umd.js'), 'utf8');

export interface Engine {
  context: QuickJSContext;
  /** What guest.js returned. */
  guest: QuickJSHandle;
  limitMemory(bytes: number): void;
  ranOutOfMemory(): boolean;
  grownBytes(): number;
  /**
   * Puts back every byte of the engine's memory, which frees all handles made since it was created and leaves no
   * trace of the job. It is only valid if the memory hasn't grown and every call into the engine has returned.
   */
  reset(): void;
}

function loadMatrixLibrary(context: QuickJSContext): QuickJSHandle {
  const load = `(() => { const exports = {}, module = { exports }; ${matrixSource}\n; return module.exports; })()`;
  return context.unwrapResult(context.evalCode(load, 'ml-matrix', { type: 'global' }));
}

/** QuickJS with ml-matrix loaded. `print` returns false once it wants no more, and is the guest's only way out. */
export async function createEngine(print: (text: string) => boolean): Promise<Engine> {
  const memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAXIMUM_PAGES });
  const grownBytes = (): number => memory.buffer.byteLength - INITIAL_PAGES * PAGE_BYTES;
  let limitBytes = 0;
  let refused = false;
  // QuickJS's own limit misses most allocations. The module can only get more memory through this method.
  memory.grow = (pages) => {
    refused = grownBytes() + pages * PAGE_BYTES > limitBytes;
    if (refused) throw new RangeError('The memory limit has been reached.');
    return WebAssembly.Memory.prototype.grow.call(memory, pages);
  };

  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmModule, wasmMemory: memory }));
  const runtime = quickJs.newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  const context = runtime.newContext();
  const evaluate = (code: string, name: string): QuickJSHandle =>
    context.unwrapResult(context.evalCode(code, name, { type: 'module' }));

  const matrixLibrary = loadMatrixLibrary(context);
  const printHandle = context.newFunction('print', (text) =>
    print(context.getString(text)) ? context.true : context.false,
  );
  const callFile = (source: string, name: string, ...args: QuickJSHandle[]): QuickJSHandle =>
    context.unwrapResult(
      context.callFunction(context.getProp(evaluate(source, name), 'default'), context.undefined, args),
    );
  callFile(shortcutsSource, 'shortcuts', matrixLibrary);
  const guest = callFile(guestSource, 'guest', printHandle, matrixLibrary);

  const names = context.getString(
    context.unwrapResult(context.evalCode(`Object.keys(require('ml-matrix')).filter((n) => n !== 'default').join()`)),
  );
  evaluate(
    `export const { ${names} } = require('ml-matrix'); export default require('ml-matrix').Matrix;`,
    'ml-matrix',
  );
  runtime.setModuleLoader((name) => ({ error: new Error(`Cannot import '${name}'. Only 'ml-matrix' is available.`) }));
  // The wrapper makes this handle on first use and keeps it, so it has to be part of the snapshot.
  void context.global;

  const pages = Array.from({ length: INITIAL_PAGES }, (_, index) => {
    const live = Buffer.from(memory.buffer, index * PAGE_BYTES, PAGE_BYTES);
    return { live, saved: live.equals(BLANK_PAGE) ? BLANK_PAGE : Buffer.from(live) };
  });

  return {
    context,
    guest,
    grownBytes,
    limitMemory: (bytes) => void (limitBytes = bytes),
    ranOutOfMemory: () => refused,
    reset() {
      refused = false;
      // Comparing first leaves untouched pages out of physical memory.
      for (const { live, saved } of pages) if (!live.equals(saved)) live.set(saved);
    },
  };
}
