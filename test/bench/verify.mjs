// How long verify takes on support, the tutor and forms of several sizes. Usage: npm run build && node test/bench/verify.mjs
import { verify } from '../../dist/src/debug/index.js';
import { assistantFlow, field, form } from '../../dist/src/dialogue/index.js';
import { sampleShop, supportFlow, tutorFlow } from '../../dist/src/index.js';

const ask = '?';
const kinds = [
  field.date({ ask }),
  field.time({ ask }),
  field.number({ ask, min: 1, max: 12 }),
  field.text({ ask }),
  field.choice({ ask, options: ['a', 'b', 'c'] }),
  field.yesNo({ ask }),
];

const plainFields = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`field${index}`, kinds[index % 6]]));

const check = () => null;
const branchingFields = {
  way: field.choice({ ask, options: ['a', 'b', 'c'] }),
  address: field.text({ ask, when: ({ way }) => way === 'b' }),
  time: field.time({ ask, check }),
  note: field.text({ ask, optional: true }),
  guests: field.number({ ask, min: 1, max: 9, check }),
  room: field.yesNo({ ask, when: ({ guests }) => guests > 5 }),
};

function assistantWith(id, fields) {
  const forms = [form({ id: 'form', title: 'Form', fields, confirm: true, submit() {} })];
  return assistantFlow({ id, forms, faq: [{ id: 'hours', questions: ['When?'], answer: 'Noon.' }] });
}

const rows = [
  supportFlow({ shop: sampleShop() }),
  tutorFlow(),
  ...[3, 6, 12, 24].map((count) => assistantWith(`${count}-fields`, plainFields(count))),
  assistantWith('branching', branchingFields),
].map((flow) => {
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { verdict, explored } = verify(flow);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    flow: flow.id,
    verdict,
    states: explored.states,
    turns: explored.turns + explored.walkedTurns,
    ms: Math.round(performance.now() - started),
    'CPU ms': Math.round((user + system) / 1000),
  };
});
console.table(rows);
