import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Box } from '../../debug/chart/chart.js';
import { type Camera, frame, naturalScale, type Size } from './camera.js';

export interface CameraControl {
  camera: Camera;
  pane: Size;
  /** False while the reader steers. */
  isFollowing: boolean;
  steer(change: (camera: Camera) => Camera): void;
  follow(): void;
}

/** Frames each new set of sights. In between the reader steers, and their zoom lasts. */
export function useCamera(element: RefObject<Element | null>, chart: Size, sights: Box[]): CameraControl | undefined {
  const pane = useSize(element);
  const [steered, setSteered] = useState<{ camera: Camera; sights: Box[] }>();
  if (!pane) return undefined;

  const cameraAfter = (last: typeof steered): Camera =>
    last?.sights === sights ? last.camera : frame(sights, chart, pane, last?.camera.scale ?? naturalScale(chart, pane));
  return {
    camera: cameraAfter(steered),
    pane,
    isFollowing: steered?.sights !== sights,
    steer: (change) => setSteered((last) => ({ camera: change(cameraAfter(last)), sights })),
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
