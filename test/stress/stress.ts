import { setTimeout as sleep } from 'node:timers/promises';
import { audit } from './audit.js';
import { Fleet } from './fleet.js';

const processes = 4;
const usersAtOnce = 16;

/** A group of texts is sent at once under different request ids: a double click. */
const scripts = [
  { flow: 'support', steps: [['a refund please'], ['ORD-5821'], ['yes', 'yes'], ['a person please']] },
  { flow: 'tutor', steps: [['lists'], ['a'], ['b', 'b'], ['c'], ['d', 'd'], ['e']] },
];

/**
 * Plays conversations against four processes until enough turns have been taken and enough workers killed, then
 * audits the database. Every request goes to two processes at once, and again until each has answered.
 */
export async function stress({ database, ledger, turns = 0, kills = 0, onProgress = (_progress) => {} }) {
  const fleet = new Fleet([database, ledger], processes);
  const conversations = [];
  const counts = { turns: 0, deliveries: 0, busy: 0 };
  let failure;
  const goOn = () => !failure && (counts.turns < turns || fleet.kills < kills);

  async function deliver(message, place) {
    for (let tries = 0; tries < 200; tries++) {
      counts.deliveries++;
      const answer = await fleet.send(message, place + tries);
      if (answer?.turn) return answer.turn;
      if (answer && answer.error.code !== 'busy') throw new Error(`${answer.error.code}: ${answer.error.message}`);
      if (answer) counts.busy++;
    }
    throw new Error(`No process answered ${message.requestId} of ${message.conversationId}.`);
  }

  async function converse() {
    const { flow, steps } = scripts[conversations.length % scripts.length];
    const conversation = { id: `c${conversations.length}`, flow, acknowledged: [] };
    conversations.push(conversation);
    let replyTo = null;
    for (const [step, texts] of steps.entries()) {
      const place = Math.floor(Math.random() * processes);
      const deliveries = texts.flatMap((text, click) => {
        const message = {
          flow,
          conversationId: conversation.id,
          userId: conversation.id,
          text,
          replyTo,
          requestId: `r${step}.${click}`,
        };
        return [0, 1].map((copy) => deliver(message, place + 2 * click + copy));
      });
      const answers = await Promise.all(deliveries);
      conversation.acknowledged.push(
        ...answers.map(({ requestId, seq, replies, duplicate }) => ({ requestId, seq, replies, duplicate })),
      );
      replyTo = answers.toSorted((a, b) => b.seq - a.seq)[0].promptId;
      counts.turns += texts.length;
    }
    onProgress({ ...counts, kills: fleet.kills });
  }

  async function kill() {
    while (!failure && fleet.kills < kills) {
      await fleet.ready(processes - 1);
      await sleep(Math.random() * 100);
      fleet.killBusiest();
    }
  }

  async function user() {
    while (goOn()) await converse();
  }

  try {
    await fleet.ready(processes);
    const loops = [kill, ...Array(usersAtOnce).fill(user)];
    await Promise.all(loops.map((loop) => loop().catch((error) => (failure ??= error))));
    if (failure) throw failure;
    const audited = await audit({ database, ledger, conversations });
    return { ...counts, kills: fleet.kills, interrupted: fleet.interrupted, ...audited };
  } finally {
    await fleet.stop();
  }
}
