import { describeState } from '../../runtime/snapshot.js';
import type { Course } from './behaviour.js';
import type { Explored } from './explore.js';
import { conversationOf, type Findings } from './findings.js';
import { withoutSeedsAndTimes } from './moment.js';
import type { Move } from './moves.js';
import type { Play, Player } from './player.js';
import type { Position } from './position.js';
import type { Gap } from './report.js';

export interface WalkOptions {
  seed: number;
  walkTurns: number;
}

const longestWalk = 30;
/** What a key hides is most often a counter, and that shows only when one thing happens again and again. */
const chanceOfRepeat = 0.6;

/**
 * Cross-checks the key. Exploring kept one conversation for each key; this holds others at random, merging nothing,
 * and requires each turn to go as it went for the one that was kept.
 */
export function walk(player: Player, findings: Findings, explored: Explored, { seed, walkTurns }: WalkOptions): Gap[] {
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];
  const { positions, behaviours } = explored;
  let position: Position | undefined;
  let course: Course | undefined;

  for (let turn = 0; turn < walkTurns; turn++) {
    const from: Position = (turn % longestWalk > 0 && position) || (pick(positions) as Position);
    const ways = player
      .movesAt(from)
      .flatMap((move) => (behaviours.of(from, move) ?? []).map((behaviour) => ({ move, behaviour })));
    // By course first, or the many classes that go one way would crowd out the few that go another.
    const courses = new Set(ways.map(({ behaviour }) => behaviour.course));
    if (!course || !courses.has(course) || random() > chanceOfRepeat) course = pick([...courses]);
    const way = pick(ways.filter(({ behaviour }) => behaviour.course === course));
    position = undefined;
    if (!way) continue;

    const { move, behaviour } = way;
    const script = pick(behaviour.scripts) ?? [];
    const play = player.play(from, move, script);
    if (behaviours.courseOf(play) !== course) {
      findings.notePlay(play);
      const sameMove = player.movesAt(behaviour.from).find(({ name }) => name === move.name) as Move;
      return [keyTooCoarse(player.play(behaviour.from, sameMove, script), play)];
    }
    position = play.to;
  }
  return [];
}

function keyTooCoarse(kept: Play, walked: Play): Gap {
  const [one, other] = [kept, walked].map(({ from }) => from.snapshot?.machine);
  const json = (value: unknown): string => withoutSeedsAndTimes(JSON.stringify(value) ?? '');
  const fields = Object.keys({ ...one?.context, ...other?.context }).filter(
    (field) => json(one?.context[field]) !== json(other?.context[field]),
  );
  const hint = fields.length
    ? `Their contexts differ in: ${fields.join(', ')}. Add what matters of that to verify.key.`
    : 'Their contexts differ only in ids and times, so look at those, at verify.childKeys and at the inputs of late effects.';
  return {
    kind: 'key',
    message: `Two conversations in "${describeState(one?.value ?? '')}" have one key, yet go on differently. ${hint}`,
    conversations: [conversationOf(kept), conversationOf(walked)],
  };
}

/** A linear congruential generator, of which only the high bits count. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
