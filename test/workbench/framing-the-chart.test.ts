import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frame, naturalScale, viewOf, zoom } from '../../src/workbench/chart/camera.js';

const length = (min, max) => fc.integer({ min, max });
const size = (min, max) => fc.record({ width: length(min, max), height: length(min, max) });
const spot = fc.record({ across: length(0, 100), down: length(0, 100) });

test('whatever the sizes, the first focus area is in view and labels are at least ten pixels high', () => {
  fc.assert(
    fc.property(size(200, 4000), size(300, 1500), fc.array(spot, { minLength: 1 }), (chart, pane, spots) => {
      const areas = spots.map(({ across, down }) => ({
        x: ((chart.width - 120) * across) / 100,
        y: ((chart.height - 40) * down) / 100,
        width: 120,
        height: 40,
      }));
      const camera = frame(areas, chart, pane, naturalScale(chart, pane));
      const [view, { x, y }] = [viewOf(camera, pane), areas[0]];
      const gaps = [x - view.x, y - view.y, view.x + view.width - x - 120, view.y + view.height - y - 40];
      expect(Math.min(...gaps)).toBeGreaterThan(0);
      expect(11 * camera.scale).toBeGreaterThanOrEqual(10);
    }),
    { seed: 7 },
  );
});

test('zooming keeps what is under the pointer in place', () => {
  const pointer = { x: 120, y: -80 };
  const under = ({ x, y, scale }) => [x + pointer.x / scale, y + pointer.y / scale];
  const camera = { x: 400, y: 300, scale: 1 };
  expect(under(zoom(camera, 2, pointer))).toEqual(under(camera));
});
