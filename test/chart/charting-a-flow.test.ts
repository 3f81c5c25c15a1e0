import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { and, createMachine, not, setup, stateIn } from 'xstate';
import { segmentsOf } from '../../src/debug/chart/geometry.js';
import { linksOf } from '../../src/debug/chart/links.js';
import { outlineOf } from '../../src/debug/chart/outline.js';
import { chartToMermaid, chartToSvg, chartToXState, layoutChart } from '../../src/debug/index.js';
import { defineFlow, sampleShop, supportFlow, tutorFlow } from '../../src/index.js';
import { statesOf, transitionsOf } from '../../src/runtime/state-nodes.js';
import { bookingFlow } from '../fixtures/booking-flow.js';
import { openEngine } from '../helpers/engines.js';

const awkward = '<script>"a" & \'b\'; {c}\u001b';

const everyKind = defineFlow({
  id: 'kinds',
  machine: setup({ guards: { ready: () => true, busy: () => false } }).createMachine({
    id: 'kinds',
    initial: 'working',
    on: { stop: '.over' },
    states: {
      working: {
        type: 'parallel',
        on: { aVeryLongEventNameThatIsWiderThanEverythingInsideThisState: {}, pause: 'paused' },
        states: {
          text: {
            initial: 'draft',
            states: {
              draft: { on: { next: { guard: and(['ready', not('busy')]), target: 'sent' } } },
              sent: { on: { again: { guard: stateIn('#kinds.working'), target: 'sent', reenter: true } } },
              last: { type: 'history' },
            },
          },
          [awkward]: { description: awkward, on: { [awkward]: {} } },
        },
      },
      paused: { on: { resume: 'working.text.last' } },
      over: { type: 'final' },
    },
  }),
});

const inside = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + (inner.width ?? 0) <= outer.x + outer.width &&
  inner.y + (inner.height ?? 0) <= outer.y + outer.height;
const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const linesOf = ({ nodes, edges }) => [...nodes, ...edges].flatMap(({ lines }) => lines);

const builtIn = [supportFlow({ shop: sampleShop() }), tutorFlow()];
const charts = new Map();
const chartOf = (flow) => charts.get(flow) ?? charts.set(flow, layoutChart(flow)).get(flow);

vi.setConfig({ testTimeout: 60_000 });

describe.each(builtIn)('the picture of $id', (flow) => {
  it('in docs/images is up to date (if not: npm run charts)', async () => {
    const committed = readFileSync(new URL(`../../docs/images/${flow.id}.svg`, import.meta.url), 'utf8');
    expect(committed.replaceAll('\r\n', '\n') === chartToSvg(await chartOf(flow))).toBe(true);
  });

  it('is narrow enough to read in a README, and no arrow crosses a state or another arrow', async () => {
    const { width, nodes, edges } = await chartOf(flow);
    expect(width).toBeLessThan(1100);
    const innermost = nodes.filter(({ id }) => !nodes.some(({ parent }) => parent === id));
    for (const edge of edges) {
      const others = edges.filter((other) => other !== edge).flatMap(({ points }) => segmentsOf(points));
      const crossed = [...innermost, ...others].filter((box) =>
        segmentsOf(edge.points).some((one) => overlap(one, box)),
      );
      expect(crossed).toEqual([]);
    }
  });
});

describe.each([bookingFlow(), everyKind, ...builtIn])('the layout of $id', (flow) => {
  it('nests each state in its parent, apart from its siblings and wide enough for its text', async () => {
    const { nodes } = await chartOf(flow);
    for (const node of nodes.slice(1)) {
      expect(
        inside(
          node,
          nodes.find(({ id }) => id === node.parent),
        ),
        node.id,
      ).toBe(true);
      expect(nodes.filter((other) => other.parent === node.parent && overlap(node, other))).toEqual([node]);
      for (const { text } of node.lines) expect(node.width).toBeGreaterThan(text.length * 4);
    }
  });

  it("runs each edge from its source's border to its target's", async () => {
    const { nodes, edges } = await chartOf(flow);
    const onBorder = (point, id) => {
      const node = nodes.find((candidate) => candidate.id === id);
      return inside(point, grown(node, 1)) && !inside(point, grown(node, -2));
    };
    expect(edges.length).toBeGreaterThan(0);
    for (const { points, source, target } of edges) {
      expect([onBorder(points[0], source), onBorder(points.at(-1), target)]).toEqual([true, true]);
    }
  });

  it('shows every transition once', async () => {
    const shown = linesOf(await chartOf(flow)).flatMap(({ transitions }) => transitions);
    expect(shown.filter(({ actor }) => !actor)).toHaveLength(statesOf(flow.machine).flatMap(transitionsOf).length);
  });

  it('exports XState JSON with the same states and transitions', () => {
    const shape = (machine) =>
      statesOf(machine).map((node) => ({
        state: [node.id, node.type, node.description, node.invoke.map(({ src }) => src)],
        transitions: transitionsOf(node)
          .map(
            ({ eventType, target, guard, reenter }) => `${[eventType, target?.map(({ id }) => id), !guard, reenter]}`,
          )
          .sort(),
      }));
    const imported = createMachine(JSON.parse(JSON.stringify(chartToXState(flow))));
    expect(shape(imported)).toEqual(shape(flow.machine));
    expect(imported.root.initial.target[0].id).toBe(flow.machine.root.initial.target[0].id);
  });
});

describe.each([bookingFlow(), everyKind, tutorFlow()])('with all arrows, the chart of $id', (flow) => {
  it('starts an arrow at each line that leads to another state, and runs none through a state', async () => {
    const { nodes, edges } = await layoutChart(flow, { allArrows: true });
    const innermost = nodes.filter(({ id }) => !nodes.some(({ parent }) => parent === id));
    const linked = linksOf(outlineOf(flow)).flatMap(({ transitions }) => transitions.map(({ id }) => id));
    expect(edges.flatMap(({ lines }) => lines.flatMap(({ transitions }) => transitions))).toEqual(
      expect.arrayContaining(linked),
    );
    for (const { points, lines } of edges) {
      for (const { y } of lines) expect(Math.abs(points[0].y - y)).toBeLessThanOrEqual(3);
      const segments = segmentsOf(points);
      expect(segments.filter(({ width, height }) => width && height)).toEqual([]);
      expect(innermost.filter((node) => segments.some((segment) => overlap(segment, node)))).toEqual([]);
    }
  });
});

it('lets a very large chart grow downwards, so that a page need not shrink it', async () => {
  const name = (group, index) => `aStateWithAVeryLongNameThatNeedsAWideBox${group}x${index}`;
  const group = (key) => ({
    initial: name(key, 0),
    states: Object.fromEntries(
      [0, 1, 2, 3, 4].map((index) => [name(key, index), { on: { next: name(key, (index + 1) % 5) } }]),
    ),
  });
  const states = Object.fromEntries([...'abcdefgh'].map((key) => [key, group(key)]));
  const { width, height } = await layoutChart(
    defineFlow({ id: 'large', machine: createMachine({ initial: 'a', states }) }),
  );
  expect(width).toBeLessThan(1100);
  expect(height).toBeGreaterThan(width);
});

it("names transitions as a real conversation's trace does, in child machines too", async () => {
  const engine = await openEngine({ flows: [bookingFlow()] });
  for (const text of ['hello', 'Monday', 'yes']) await engine.say(text);
  const taken = (await engine.turns('c')).flatMap(({ trace }) => trace).filter(({ type }) => type === 'transition');
  const chart = await layoutChart(bookingFlow());
  const shown = linesOf(chart).flatMap(({ transitions }) => transitions);

  expect(taken.some(({ actor }) => actor === 'confirm')).toBe(true);
  for (const { type: _, state: __, ...id } of taken) expect(shown).toContainEqual(id);
  expect(chart.nodes).toContainEqual(expect.objectContaining({ actor: 'confirm', path: 'waiting', initial: true }));
});

it("words events and guards for a reader, and tells a state's kind", async () => {
  const [booking, kinds] = [await layoutChart(bookingFlow()), await layoutChart(everyKind)];
  const words = [...linesOf(booking), ...linesOf(kinds)].map(({ text }) => text).join('\n');
  for (const text of ['done [agreed]', 'after reminder', 'effect: book', 'next [ready and not busy]', 'stop → over']) {
    expect(words).toContain(text);
  }
  expect(new Set(kinds.nodes.map(({ kind }) => kind))).toEqual(
    new Set(['machine', 'parallel', 'compound', 'atomic', 'history', 'final']),
  );
});

it('keeps names as text in SVG and in Mermaid', async () => {
  const svg = chartToSvg(await layoutChart(everyKind));
  expect(svg).toContain('&#60;script&#62;&#34;a&#34; &#38; &#39;b&#39;');
  const mermaid = chartToMermaid(everyKind);
  expect(mermaid).toContain('#60;script#62;#34;a#34;');
  for (const text of [svg, mermaid]) {
    expect(text).not.toContain('<script');
    expect(text).not.toContain('\u001b');
  }
});
