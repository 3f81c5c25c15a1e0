import { Hono } from 'hono';
import { z } from 'zod';
import type { Chart } from '../../debug/chart/chart.js';
import { layoutChart } from '../../debug/chart/layout-chart.js';
import { continueFork } from '../../debug/fork/continue-fork.js';
import { forkMoveSchema, forkSchema } from '../../debug/fork/fork.js';
import { exportScenario } from '../../debug/scenario/export-scenario.js';
import type { Archive } from '../../engine/archive.js';
import { flowNamed } from '../../engine/setting.js';
import { jsonResponse } from '../json-response.js';
import { check, readJson } from '../read-request.js';
import { seqParameter } from '../schemas.js';
import type { Overview } from './contract.js';
import { explainFork, readTurnPage } from './explained-turns.js';
import { summarise } from './flow-summary.js';

const seq = seqParameter.optional();
const turnsQuery = z.object({ conversation: z.string(), after: seq, upTo: seq });
const forkBody = z.object({ fork: forkSchema, move: forkMoveSchema });
const exportBody = z.object({ fork: forkSchema });

/** What the page needs beyond the public API. It shows traces and rubrics, so mount it for operators only. */
export function workbenchApi(archive: Archive, modelNotice: string | undefined): Hono {
  const charts = new Map<string, Promise<Chart>>();

  return new Hono()
    .get('/flows', () =>
      jsonResponse({ flows: archive.flows.map(summarise), modelNotice: modelNotice ?? null } satisfies Overview),
    )
    .get('/chart', async (c) => {
      const flow = flowNamed(archive.flows, c.req.query('flow') ?? '');
      const allArrows = c.req.query('arrows') === 'all';
      const name = `${flow.id} ${allArrows}`;
      const chart = charts.get(name) ?? layoutChart(flow, { allArrows });
      charts.set(name, chart);
      return jsonResponse(await chart);
    })
    .get('/turns', async (c) => {
      const { conversation, ...range } = check(turnsQuery, c.req.query(), 'query');
      return jsonResponse(await readTurnPage(archive, conversation, range));
    })
    .post('/fork', async (c) => {
      const { fork, move } = await readJson(c.req.raw, forkBody);
      return jsonResponse(await explainFork(archive, await continueFork(archive, fork, move)));
    })
    .post('/export', async (c) => {
      const { fork } = await readJson(c.req.raw, exportBody);
      return jsonResponse({ scenario: await exportScenario(archive, fork) });
    });
}
