import { play } from '../harness/play.mjs';
import { workloads } from '../work/workloads.mjs';

const levels = ['off', 'normal', 'full', 'extra'];

/** What a contestant's process offers. `writers` gives the SQLite connections that it has written through. */
export function contestant({ converse, writers, close }) {
  return {
    play: ({ workload, ...load }) => play(converse, workloads[workload], load),
    async syncLevels() {
      const read = (connection) => levels[connection.prepare('pragma synchronous').all()[0].synchronous];
      return [...new Set((await writers()).map(read))];
    },
    close,
  };
}
