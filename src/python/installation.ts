import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PythonRunnerError } from './runner-error.js';

/** The only two folders that a Python process may read. */
export interface Installation {
  child: string;
  pyodide: string;
}

/** The paths are real ones, because Node's permissions do not follow a symlinked node_modules. */
export function findInstallation(): Installation {
  try {
    return {
      child: realpathSync(fileURLToPath(new URL('./child', import.meta.url))),
      pyodide: dirname(realpathSync(createRequire(import.meta.url).resolve('pyodide/package.json'))),
    };
  } catch (cause) {
    const message = "Python's files were not found. Install the pyodide package, and keep turnstate out of any bundle.";
    throw new PythonRunnerError('failed', message, { cause });
  }
}
