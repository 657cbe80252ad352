import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file and every bundle in dist/ sit one folder below the package, so one rule finds it from both. */
export const packageRoot: string = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
