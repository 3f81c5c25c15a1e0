// What the built-in classifier costs, in a fresh process. Run after a build: node test/bench/classifier-cost.mjs
// Zod is loaded first, because every program that runs a flow has loaded it already.
import 'zod';

const folder = '../../dist/src/flows/support/classifier';

async function timed(work) {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, wall: performance.now() - wall, cpu: (user + system) / 1000 };
}

function report(name, { wall, cpu }, count = 1) {
  console.log(`${name}: ${(wall / count).toPrecision(3)} ms (CPU ${(cpu / count).toPrecision(3)} ms)`);
}

const ask = (classify, message) => classify({ message, turns: [{ from: 'customer', text: message }], locale: 'en' });

const imported = await timed(() => import(`${folder}/local-classifier.js`));
const { localClassifier } = imported.result;
const classify = localClassifier();
report('import', imported);
report('first decision', await timed(() => ask(classify, 'Can you recommend a backpack under $80?')));

const { builtInLessons } = await import(`${folder}/built-in-model.js`);
const texts = builtInLessons().map(({ text }) => text);
const askAll = async (messages) => {
  for (const message of messages) await ask(classify, message);
};
report(`a chat message, mean of ${texts.length}`, await timed(() => askAll(texts)), texts.length);

const longest = Array.from({ length: 50 }, (_, start) => texts.slice(start).join('. ').slice(0, 20_000));
report('a message of 20,000 characters', await timed(() => askAll(longest)), longest.length);

const examples = texts.slice(0, 1000).map((text) => ({ text, intent: 'other' }));
report('first decision with 1,000 examples', await timed(() => ask(localClassifier({ examples }), 'hello')));
