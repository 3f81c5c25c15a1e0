import type { PointerEvent, ReactNode } from 'react';
import type { Chart } from '../../debug/chart/chart.js';
import { viewOf } from './camera.js';
import { lightOf, routeThrough } from './drawing.js';
import type { Lighting } from './lighting.js';
import type { CameraControl } from './use-camera.js';

const longestSide = 112;

interface MinimapProps {
  chart: Chart;
  lighting: Lighting;
  control: CameraControl;
}

/** The whole chart in small, for when the pane shows only a part. Pressing on it moves there. */
export function Minimap({ chart, lighting, control: { camera, pane, steer } }: MinimapProps): ReactNode {
  const { width, height, nodes, edges } = chart;
  const view = viewOf(camera, pane);
  if (view.width >= width && view.height >= height) return null;
  const scale = longestSide / Math.max(width, height);

  function moveThere({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    const { x, y } = currentTarget.getBoundingClientRect();
    if (buttons === 1) steer((now) => ({ ...now, x: (clientX - x) / scale, y: (clientY - y) / scale }));
  }

  return (
    <svg
      className="minimap"
      aria-hidden="true"
      width={width * scale}
      height={height * scale}
      viewBox={`0 0 ${width} ${height}`}
      onPointerDown={moveThere}
      onPointerMove={moveThere}
    >
      {nodes.slice(1).map((node) => (
        <rect
          key={node.id}
          x={node.x}
          y={node.y}
          width={node.width}
          height={node.height}
          rx="12"
          data-light={lightOf(node, lighting)}
        />
      ))}
      {edges
        .filter(({ transitions }) => lighting.took(transitions))
        .map(({ id, points }) => (
          <path key={id} d={routeThrough(points)} />
        ))}
      <rect className="view" {...view} />
    </svg>
  );
}
