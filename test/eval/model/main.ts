/** Measures a real model behind any OpenAI-compatible server. See docs/models.md. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { modelFromEnvironment } from '../../../src/model/environment-model.js';
import { playFlows } from './flows.js';
import { measureGrader, measurePersuasion } from './grader.js';
import { measureIntents } from './intents.js';
import { checkSchemas } from './schemas.js';

const parts = ['schemas', 'flows', 'intents', 'grader', 'persuasion'];

function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

const command = new Command('npm run eval:model --')
  .option('--intents <file>', 'JSON Lines of { text, intent, locale }')
  .option('--answers <file>', 'JSON Lines of { question, reference, answer, score }, scored from 0 to 5')
  .option('--sample <n>', 'lines taken for each intent and language, and for right and for wrong answers', count, 10)
  .option('--skip <n>', 'lines of each group left out first, to confirm on others than were tuned on', count, 0)
  .option('--seed <text>', 'fixes the order of the lines', '1')
  .addOption(new Option('--only <parts...>', 'run only these').choices(parts).default(parts))
  .option('--verbose', 'print every answer')
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2))
  .parse();
const { intents, answers, only, verbose, sample, skip, seed } = command.opts();

// Hundreds of requests follow, so a key that happens to be set is not taken as consent to pay for them.
if (!process.env.OPENAI_BASE_URL?.trim()) command.error('Set OPENAI_BASE_URL to the server that is to be measured.');
let model;
try {
  model = modelFromEnvironment(process.env);
} catch (error) {
  command.error(error.message);
}

const run = { model, sampling: { size: sample, skip, seed }, note: verbose ? console.log : () => {} };
console.log(`Model: ${model.model.modelId}`);
if (only.includes('schemas') && !(await checkSchemas(run))) process.exit(1);
if (only.includes('flows') && !(await playFlows(run))) process.exitCode = 1;
if (only.includes('intents') && intents) await measureIntents(run, intents);
if (only.includes('grader') && answers) await measureGrader(run, answers);
if (only.includes('persuasion')) await measurePersuasion(run);
