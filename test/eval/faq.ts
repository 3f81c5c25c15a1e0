/** Measures the FAQ's matcher on labelled messages, at the threshold that assistants use. See docs/faq.md. */
import { readFileSync } from 'node:fs';
import { createOpenAI } from '@ai-sdk/openai';
import { embedMany } from 'ai';
import { Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { unrelated } from '../../src/dialogue/matcher/embedding-fits.js';
import { createMatcher, type EmbeddingModelOption, type Match } from '../../src/dialogue/matcher/matcher.js';

const lineSchema = z.object({
  set: z.string().default('faq'),
  role: z.enum(['example', 'message']),
  text: z.string(),
  entry: z.string().nullable(),
});
type Line = z.infer<typeof lineSchema>;
type Result = Line & { matches: Match[] };

const [sure, worthOffering, choices] = [0.7, 0.4, 3];

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

const command = new Command('npm run eval:faq --')
  .argument('<file>', 'JSON Lines of { set, role: "example" or "message", text, entry }; entry is null if none answers')
  .option('--set <name>', 'only this set')
  .option('--examples <n>', 'use only the first n examples of each entry', count)
  .option('--embedding-model <id>', 'also use this model, from an OpenAI-compatible server')
  .option('--base-url <url>', "that server's address, such as http://127.0.0.1:11434/v1; its key is OPENAI_API_KEY")
  .option('--verbose', 'print every wrong answer')
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2))
  .parse();
const options = command.opts<{
  set?: string;
  examples?: number;
  embeddingModel?: string;
  baseUrl?: string;
  verbose?: true;
}>();

function readLines(file: string): Line[] {
  let place = file;
  try {
    return readFileSync(file, 'utf8')
      .split('\n')
      .flatMap((json, index) => {
        place = `${file}, line ${index + 1}`;
        return json.trim() ? lineSchema.parse(JSON.parse(json.trim())) : [];
      });
  } catch (error) {
    return command.error(
      `${place}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`,
    );
  }
}

/** Embeds the texts beforehand. A slow server would otherwise leave messages to the words alone, and spoil the figures. */
async function prefetchedModel(id: string, texts: string[]): Promise<EmbeddingModelOption> {
  const baseURL = options.baseUrl ?? command.error('--embedding-model needs --base-url.');
  const model = createOpenAI({ baseURL, apiKey: process.env.OPENAI_API_KEY ?? 'none' }).embedding(id);
  const vectors = new Map<string, number[] | undefined>();
  async function doEmbed({ values }: { values: string[] }) {
    const missing = [...new Set(values)].filter((text) => !vectors.has(text));
    const { embeddings } = missing.length > 0 ? await embedMany({ model, values: missing }) : { embeddings: [] };
    for (const [index, text] of missing.entries()) vectors.set(text, embeddings[index]);
    return { embeddings: values.map((text) => vectors.get(text)), warnings: [] };
  }
  await doEmbed({ values: [...unrelated, ...texts] }).catch((error) => command.error(`${id}: ${error.message}`));
  return { specificationVersion: 'v3', provider: model.provider, modelId: id, doEmbed };
}

async function ask(lines: Line[]): Promise<Result[]> {
  const examples = lines.filter(({ role, entry }) => role === 'example' && entry !== null);
  const entries = [...new Set(examples.map(({ entry }) => entry))].map((id) => ({
    id: String(id),
    examples: examples.flatMap(({ entry, text }) => (entry === id ? text : [])).slice(0, options.examples),
  }));
  const texts = lines.map(({ text }) => text).filter((text) => text.trim());
  const embeddingModel = options.embeddingModel ? await prefetchedModel(options.embeddingModel, texts) : undefined;
  const matcher = createMatcher(entries, { embeddingModel });
  const results: Result[] = [];
  for (const line of lines)
    if (line.role === 'message') results.push({ ...line, matches: await matcher.match(line.text) });
  return results;
}

const answerOf = ({ matches: [best] }: Result): string | undefined =>
  best && best.score >= sure ? best.id : undefined;

function summary(results: Result[]): Record<string, string | number> {
  const share = (part: Result[], whole: Result[]): string =>
    whole.length > 0 ? `${Math.round((100 * part.length) / whole.length)}% (${part.length}/${whole.length})` : 'none';
  const answerable = results.filter(({ entry }) => entry !== null);
  const answered = results.filter(answerOf);
  const right = answered.filter((result) => answerOf(result) === result.entry);
  const offered = answerable.filter(
    (result) =>
      !answerOf(result) &&
      result.matches.slice(0, choices).some(({ id, score }) => id === result.entry && score >= worthOffering),
  );
  return {
    messages: results.length,
    'answers right': share(right, answered),
    'answerable found': share(right, answerable),
    'found or offered': share([...right, ...offered], answerable),
  };
}

const lines = readLines(command.args[0] ?? '').filter(({ set }) => set === (options.set ?? set));
if (!lines.some(({ role }) => role === 'message')) command.error('There are no messages to ask.');

const table: Record<string, object> = {};
for (const set of new Set(lines.map((line) => line.set))) {
  const results = await ask(lines.filter((line) => line.set === set));
  table[set] = summary(results);
  // Tune on the odd messages only, and the even ones tell what was really gained.
  table[`${set}, odd`] = summary(results.filter((_, index) => index % 2 === 0));
  table[`${set}, even`] = summary(results.filter((_, index) => index % 2 === 1));
  for (const result of options.verbose ? results.filter(answerOf) : []) {
    if (answerOf(result) !== result.entry)
      console.log(`${JSON.stringify(result.text)}: ${answerOf(result)}, not ${result.entry}`);
  }
}
console.table(table);
