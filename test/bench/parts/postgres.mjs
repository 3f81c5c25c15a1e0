import { medianOf, throughput, totalOf, whole } from '../harness/figures.mjs';
import { interleave } from '../harness/play.mjs';
import { postgresMissing, postgresUrl, withSchema } from '../harness/postgres.mjs';
import { table } from '../harness/report.mjs';

export const title = 'On PostgreSQL';

const turnstate = new URL('../contestants/turnstate.mjs', import.meta.url);
const schemaBytes = `select sum(pg_total_relation_size(oid)) from pg_class
  where relkind = 'r' and relnamespace = current_schema()::regnamespace`;
const settings = `select format('PostgreSQL %s, with fsync %s and synchronous_commit %s.',
  current_setting('server_version'), current_setting('fsync'), current_setting('synchronous_commit'))`;

export async function run(bench) {
  const { report, workers, workloads } = bench;
  if (!postgresUrl) return report.print(postgresMissing);
  report.print(await withSchema(({ read }) => read(settings)));
  const rows = [];
  for (const workload of workloads) {
    rows.push(await withSchema((schema) => measure(workload, schema, bench).finally(() => workers.end())));
  }
  const rates = ['Turns/s, one process', 'Turns/s, two processes', 'Turns/s, one at a time'];
  report.print(table(['Workload', ...rates, 'Engine CPU µs a turn', 'Bytes a message'], rows));
}

async function measure(workload, { database, read }, { workers, rounds, seconds, warmUp }) {
  const pair = [await workers.start(turnstate, { database }), await workers.start(turnstate, { database })];
  async function playOn({ processes, ...load }) {
    const start = performance.now();
    const playing = pair.slice(0, processes).map((worker) => worker.call('play', { workload, ...load }));
    const results = await Promise.all(playing);
    const turns = totalOf(results, 'turns');
    const perSecond = (turns * 1000) / (performance.now() - start);
    return { turns, perSecond, cpuMicroseconds: medianOf(results, 'cpuMicroseconds') };
  }
  await playOn({ processes: 2, inFlight: 64, ...warmUp });

  const before = await read(schemaBytes);
  const loads = [
    { processes: 1, inFlight: 64, seconds },
    { processes: 2, inFlight: 64, seconds },
    { processes: 1, inFlight: 1, seconds },
  ];
  const results = await interleave(loads, rounds, playOn);
  const bytes = ((await read(schemaBytes)) - before) / totalOf(results.flat(), 'turns');
  for (const worker of pair) await worker.close();
  return [workload, ...results.map(throughput), whole(medianOf(results[0], 'cpuMicroseconds')), whole(bytes)];
}
