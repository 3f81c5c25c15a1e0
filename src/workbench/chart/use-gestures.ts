import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { Point } from '../../debug/chart/chart.js';
import { pan, type Size, showAll, zoom } from './camera.js';
import type { CameraControl } from './use-camera.js';

export const zoomStep = 1.25;

const panKeys: Record<string, Point> = {
  ArrowLeft: { x: 80, y: 0 },
  ArrowRight: { x: -80, y: 0 },
  ArrowUp: { x: 0, y: 80 },
  ArrowDown: { x: 0, y: -80 },
};

/** Dragging, the wheel and Shift with an arrow key pan. A pinch, Ctrl with the wheel, + and - zoom. */
export function useGestures(element: RefObject<HTMLElement | null>, chart: Size, control?: CameraControl): void {
  const panBy = useEffectEvent((by: Point) => control?.steer((camera) => pan(camera, by, chart)));
  const zoomBy = useEffectEvent((factor: number, at?: Point) => control?.steer((camera) => zoom(camera, factor, at)));
  const fit = useEffectEvent(() => control?.steer(() => showAll(chart, control.pane)));

  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    let held: PointerEvent | undefined;

    const onPointerDown = (event: PointerEvent): void => {
      if (event.button !== 0 || !event.isPrimary) return;
      held = event;
      canvas.setPointerCapture(event.pointerId);
    };
    const onPointerMove = (event: PointerEvent): void => {
      if (held?.pointerId !== event.pointerId || !canvas.hasPointerCapture(event.pointerId)) return;
      panBy({ x: event.x - held.x, y: event.y - held.y });
      held = event;
    };
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const anchor = { x: event.x - x - width / 2, y: event.y - y - height / 2 };
      // A pinch comes in many small steps, a mouse wheel in a few large ones.
      if (event.ctrlKey || event.metaKey) zoomBy(zoomStep ** -Math.tanh(event.deltaY / 25), anchor);
      else panBy({ x: -event.deltaX, y: -event.deltaY });
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const direction = panKeys[event.key];
      if (direction && event.shiftKey) panBy(direction);
      else if (event.key === '+' || event.key === '=') zoomBy(zoomStep);
      else if (event.key === '-') zoomBy(1 / zoomStep);
      else if (event.key === '0') fit();
      else return;
      event.preventDefault();
    };

    // React's own wheel listener is passive, and could not keep the browser from zooming the page.
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    canvas.addEventListener('pointerdown', onPointerDown, options);
    canvas.addEventListener('pointermove', onPointerMove, options);
    canvas.addEventListener('wheel', onWheel, options);
    canvas.addEventListener('keydown', onKeyDown, options);
    return () => listening.abort();
  }, [element]);
}
