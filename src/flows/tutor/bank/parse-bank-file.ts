import { parseYamlFile } from '../../../files/parse-yaml.js';
import { BankError } from './bank-error.js';
import { Value } from './value.js';

const pythonFields = ['call', 'expect', 'output', 'wrong'];

/** Parses YAML or JSON into values that know their line and their spelling. */
export function parseBankFile(path: string, content: string): Value {
  const { fault, ...file } = parseYamlFile(path, content, pythonFields);
  if (fault) throw new BankError([{ file: path, ...fault }]);
  return new Value({ path, ...file }, file.document.contents, 'the file', 0);
}
