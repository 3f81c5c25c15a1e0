import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Box } from '../../debug/chart/chart.js';
import { type Camera, frame, naturalScale, type Size } from './camera.js';

export interface CameraControl {
  camera: Camera;
  pane: Size;
  /** False once the reader has panned or zoomed. */
  isFollowing: boolean;
  steer(change: (camera: Camera) => Camera): void;
  follow(): void;
}

/** Moves to each new set of focus areas. In between, the reader may pan and zoom, and their zoom is kept. */
export function useCamera(
  element: RefObject<Element | null>,
  chart: Size,
  focusAreas: Box[],
): CameraControl | undefined {
  const pane = useSize(element);
  const [steered, setSteered] = useState<{ camera: Camera; focusAreas: Box[] }>();
  if (!pane) return undefined;

  const cameraAfter = (last: typeof steered): Camera =>
    last?.focusAreas === focusAreas
      ? last.camera
      : frame(focusAreas, chart, pane, last?.camera.scale ?? naturalScale(chart, pane));
  return {
    camera: cameraAfter(steered),
    pane,
    isFollowing: steered?.focusAreas !== focusAreas,
    steer: (change) => setSteered((last) => ({ camera: change(cameraAfter(last)), focusAreas })),
    follow: () => setSteered(undefined),
  };
}

function useSize(element: RefObject<Element | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
