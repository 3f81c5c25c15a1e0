import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readTextFile } from '../../files/read-text-file.js';
import { parseScenarios } from './parse-scenarios.js';
import type { Scenario } from './scenario.js';

/**
 * Reads the scenarios in these files, and in the `.yaml` and `.yml` files under these folders. A folder that holds none
 * is an error, so that a moved folder cannot turn a suite green.
 *
 * @example
 * test.each(await loadScenarios('test/scenarios'))('$name', (scenario) => runScenario(scenario, { flows }));
 */
export async function loadScenarios(...paths: [string, ...string[]]): Promise<Scenario[]> {
  const scenarios: Scenario[] = [];
  for (const file of await scenarioFiles(paths)) scenarios.push(...parseScenarios(await readTextFile(file), file));
  return scenarios;
}

export async function scenarioFiles(paths: readonly string[]): Promise<string[]> {
  return [...new Set((await Promise.all(paths.map(filesAt))).flat())];
}

async function filesAt(path: string): Promise<string[]> {
  // Reading a missing file gives the better error.
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = (await readdir(path, { recursive: true })).filter(
    (name) => /\.ya?ml$/i.test(name) && !/(^|[\\/])(\.|node_modules[\\/])/.test(name),
  );
  if (!names.length) throw new Error(`The folder ${path} holds no .yaml or .yml file.`);
  return names.sort().map((name) => join(path, name));
}
