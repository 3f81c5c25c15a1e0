import { describeState } from '../../runtime/snapshot.js';
import { recordsOf } from '../../runtime/step.js';
import type { Move } from './moves.js';
import type { Play, Script } from './player.js';
import type { Position } from './position.js';

/** All of a turn that must not depend on what a key leaves out. Turns that agree in it share one object. */
export interface Course {
  /** The key that it ends at; undefined if the engine would refuse the turn. */
  key: string | undefined;
  /** The names of the effects that became late in it. */
  leftBehind: string[];
}

/** One course that a move can take, and all the scripts that make it take that one. */
export interface Behaviour {
  course: Course;
  /** Where it was seen. */
  from: Position;
  scripts: [Script, ...Script[]];
  /** Whether it moves the conversation on, or at least answers. */
  isAlive: boolean;
}

/** What each move was seen to do, by the key of the position that it was made at. It keeps no turns, which are many. */
export class Behaviours {
  readonly #byKey = new Map<string, Map<string, Behaviour[]>>();
  readonly #courses = new Map<string, Course>();

  of({ key }: Position, { name }: Move): Behaviour[] | undefined {
    return this.#byKey.get(key)?.get(name);
  }

  /** Returns whether the move had not been seen to take this course. */
  add(move: Move, play: Play): boolean {
    const { from, script } = play;
    const moves = this.#byKey.get(from.key) ?? new Map<string, Behaviour[]>();
    const behaviours = moves.get(move.name) ?? [];
    this.#byKey.set(from.key, moves.set(move.name, behaviours));
    const course = this.courseOf(play);
    const known = behaviours.find((behaviour) => behaviour.course === course);
    if (known) known.scripts.push(script);
    else behaviours.push({ course, from, scripts: [script], isAlive: isAlive(play) });
    return !known;
  }

  courseOf({ from, turn, options, brokenRules, crash, to }: Play): Course {
    const leftBehind = to?.late.filter((effect) => !from.late.includes(effect)).map(({ name }) => name) ?? [];
    let signature = `${options} ${brokenRules} ${Boolean(crash)} ${leftBehind} ${to?.key}`;
    for (const entry of turn.trace) {
      if (entry.type === 'transition')
        signature += `\n${entry.actor ?? ''} ${entry.from} ${entry.event} ${entry.index}`;
    }
    const course = this.#courses.get(signature) ?? { key: to?.key, leftBehind };
    this.#courses.set(signature, course);
    return course;
  }
}

function isAlive({ from, to, turn: { trace, replies } }: Play): boolean {
  if (to?.key !== from.key || replies.length || recordsOf(trace).length) return true;
  const state = describeState(from.snapshot?.machine.value ?? '');
  return trace.some((entry) => entry.type === 'transition' && !entry.actor && describeState(entry.state) !== state);
}
