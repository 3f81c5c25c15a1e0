import { assistantFlow, field, form } from '../../src/dialogue/index.js';
import { manualClock } from '../../src/testing/index.js';
import { openEngine } from '../helpers/engines.js';

export const day = 24 * 60 * 60 * 1000;
/** Friday 1 March 2019, 08:00 UTC. */
export const friday = Date.UTC(2019, 2, 1, 8);
export const table = { date: '2019-03-02', time: '19:00', guests: 4 };
export const whole = 'Book a table for 4 people tomorrow at 7pm';

export const said = ({ replies }) => replies.map(({ text }) => text).join('\n');
export const buttons = ({ replies }) => replies.flatMap(({ choices = [] }) => choices);

export const fields = {
  date: field.date({ ask: { en: 'Which day?', 'zh-TW': '哪一天？' } }),
  time: field.time({ ask: 'What time?' }),
  guests: field.number({ ask: 'How many?', min: 1, max: 12, units: ['people', '位'] }),
};

export const faq = [
  { id: 'hours', questions: ['When are you open?', 'Are you open on Sunday?', '營業時間是幾點'], answer: 'From noon.' },
  { id: 'parking', questions: ['Is there parking?', 'Where can I park?'], answer: 'Behind the house.' },
];

export const bookingForm = (changes = {}) =>
  form({
    id: 'booking',
    title: 'Book a table',
    examples: ['I want to book a table', 'Can I make a reservation?', '我要訂位'],
    fields,
    confirm: 'Book {date} at {time} for {guests}?',
    submit: () => ({ reference: 'B-1' }),
    done: 'Booked: {reference}.',
    ...changes,
  });

export const callbackForm = (changes = {}) =>
  form({
    id: 'callback',
    title: 'Ask for a call',
    examples: ['Please call me back'],
    fields: { phone: field.pattern({ ask: 'Which number?', pattern: /09\d{8}/, example: '0912345678' }) },
    submit() {},
    done: 'We will call {phone}.',
    ...changes,
  });

/** A conversation with any flow, on a clock that stands still. `say` sends texts in turn, and gives the last turn. */
export async function chatWith(flow, { clock = manualClock(friday), ...options } = {}) {
  const engine = await openEngine({ flows: [flow], clock, background: false, ...options });
  return {
    engine,
    send: engine.say,
    async say(...texts) {
      let turn;
      for (const text of texts) turn = await engine.say(text);
      return turn;
    },
    sayStale: (text) => engine.say(text, { replyTo: 'p0' }),
    operator: (type, rest = {}) =>
      engine.dispatch({ conversationId: 'c', event: { type: `operator.${type}`, ...rest } }),
    latest: async () => (await engine.history('c')).at(-1),
    async wait(ms) {
      clock.advance(ms);
      await engine.runDue();
    },
  };
}

/** `booking` changes the form, `others` adds forms, and the rest goes to `assistantFlow`. */
export async function restaurant({ booking = {}, others = [], engine = {}, ...options } = {}) {
  const seen = { booked: [], handoffs: [] };
  const { submit = () => ({ reference: 'B-1' }) } = booking;
  const recording = (context) => {
    seen.booked.push(context.values);
    return submit(context);
  };
  const forms = [bookingForm({ ...booking, submit: recording }), ...others];
  const flow = assistantFlow({
    id: 'restaurant',
    forms,
    faq,
    onHandoff: (notice) => seen.handoffs.push(notice),
    ...options,
  });
  return { ...seen, flow, ...(await chatWith(flow, engine)) };
}
