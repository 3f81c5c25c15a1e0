import { Behaviours } from './behaviour.js';
import type { Findings } from './findings.js';
import type { Play, Player } from './player.js';
import { firstPosition, type Position } from './position.js';

export interface Limits {
  maxStates: number;
  maxTurns: number;
}

export interface Explored {
  /** One for each distinct state, nearest first. The first is the conversation before any turn. */
  positions: Position[];
  behaviours: Behaviours;
  /** The limit that stopped it, if one did. */
  stoppedBy?: keyof Limits;
}

/** Makes every move at every position, breadth first, so that the first example of anything is a shortest one. */
export function explore(player: Player, findings: Findings, { maxStates, maxTurns }: Limits): Explored {
  const behaviours = new Behaviours();
  const found = new Map([['', firstPosition()]]);
  const reach = ({ to }: Play): void => {
    if (!to) return;
    const identity = identify(
      to.key,
      to.late.map(({ name }) => name),
    );
    if (!found.has(identity)) found.set(identity, to);
  };
  const result = (stoppedBy?: keyof Limits): Explored => ({ positions: [...found.values()], behaviours, stoppedBy });

  for (const position of found.values()) {
    const moves = player.movesAt(position);
    for (const move of moves) {
      const known = behaviours.of(position, move);
      // A position that differs from an earlier one only in its late effects behaves alike: go straight to what is new.
      const stillLate = position.late.filter((effect) => effect !== move.settles).map(({ name }) => name);
      for (const { course, scripts } of known ?? []) {
        const isNew = course.key && !found.has(identify(course.key, [...stillLate, ...course.leftBehind]));
        if (isNew) reach(player.play(position, move, scripts[0]));
      }
      for (const play of known ? [] : player.everyPlay(position, move)) {
        if (behaviours.add(move, play)) {
          findings.notePlay(play);
          reach(play);
        }
        if (player.turns > maxTurns) return result('maxTurns');
      }
      if (found.size - 1 > maxStates) return result('maxStates');
    }
    if (!moves.some((move) => behaviours.of(position, move)?.some(({ isAlive }) => isAlive)))
      findings.noteStuck(position);
  }
  return result();
}

function identify(key: string, lateEffects: string[]): string {
  return `${key} ${lateEffects.sort()}`;
}
