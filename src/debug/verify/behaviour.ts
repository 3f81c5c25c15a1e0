import type { Move } from './moves.js';
import type { Play, Script } from './player.js';
import type { Position } from './position.js';

/** One way that a move can go, and all the scripts that make it go so. */
export interface Behaviour {
  signature: string;
  example: Play;
  scripts: Script[];
}

/** What each move was seen to do, by the key of the position that it was made at. */
export class Behaviours {
  readonly #byKey = new Map<string, Map<string, Behaviour[]>>();

  of({ key }: Position, { name }: Move): Behaviour[] | undefined {
    return this.#byKey.get(key)?.get(name);
  }

  /** Returns whether the move had not been seen to go this way. */
  add(move: Move, play: Play): boolean {
    const moves = this.#byKey.get(play.from.key) ?? new Map<string, Behaviour[]>();
    const behaviours = moves.get(move.name) ?? [];
    this.#byKey.set(play.from.key, moves.set(move.name, behaviours));
    const signature = signatureOf(play);
    const known = behaviours.find((behaviour) => behaviour.signature === signature);
    if (known) known.scripts.push(play.script);
    else behaviours.push({ signature, example: play, scripts: [play.script] });
    return !known;
  }
}

/** All of a turn that must not depend on what a key leaves out: its route, its verdict and the key that it ends at. */
export function signatureOf(play: Play): string {
  const { turn, options, brokenRules, crash, to } = play;
  let route = '';
  for (const entry of turn.trace) {
    if (entry.type === 'transition') route += `${entry.actor ?? ''} ${entry.from} ${entry.event} ${entry.index}\n`;
  }
  return `${route}${options} ${brokenRules} ${Boolean(crash)} ${effectsLeftBehind(play)} ${to?.key}`;
}

/** The names of the effects that became late in this turn. */
export function effectsLeftBehind({ from, to }: Play): string[] {
  return to?.late.filter((effect) => !from.late.includes(effect)).map(({ name }) => name) ?? [];
}
