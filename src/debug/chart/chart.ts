/** A laid-out statechart as plain JSON. This file imports nothing, so that a browser page can share its types. */

/** In pixels from the chart's top left corner, however deeply a thing is nested. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Names a transition as a trace's `transition` entries do. */
export interface TransitionId {
  /** The child machine, as invoke ids joined by `/`. Absent for the flow's own machine. */
  actor?: string;
  from: string;
  event: string;
  index: number;
}

/** One line of text in a state. `x` is its left end and `y` its middle. */
export interface ChartLine extends Point {
  kind: 'task' | 'effect' | 'transition';
  text: string;
  /** The transitions that the line stands for; none for a task or an effect. */
  transitions: TransitionId[];
}

export type StateKind = 'machine' | 'compound' | 'parallel' | 'atomic' | 'choice' | 'final' | 'history';

export interface ChartNode extends Box {
  id: string;
  /** The `id` of the node around it. Absent for the flow's own machine, which frames the chart. */
  parent?: string;
  /** The child machine that it belongs to, as invoke ids joined by `/`. Absent for the flow's own machine. */
  actor?: string;
  /** The state's dotted path within its machine; empty for a machine itself. */
  path: string;
  name: string;
  /** A `choice` is a state that is left at once, by the first `always` transition whose guard passes. */
  kind: StateKind;
  /** Whether its parent starts in it. */
  initial: boolean;
  description?: string;
  /** The names in `setup({ actors })` of what it invokes. */
  invokes: string[];
  /** Where the name goes: its left end and its middle. */
  title: Point;
  /** Its tasks and effects, then the transitions that have no labelled arrow: in a compact chart, all of them. */
  lines: ChartLine[];
}

/** An arrow: for one line of its source, or in a compact chart for all the transitions between two states. */
export interface ChartEdge {
  id: string;
  /** The `id`s of two nodes. */
  source: string;
  target: string;
  /** The route's corners, from the source's border to the target's. */
  points: Point[];
  /** Its label, which lies inside the source, level with the arrow's start. Empty in a compact chart. */
  lines: ChartLine[];
  transitions: TransitionId[];
}

export interface Chart {
  flow: string;
  width: number;
  height: number;
  /** The text sizes that the boxes were measured for, in Helvetica or Arial. */
  fontSize: { title: number; line: number };
  /** Each parent comes before its children, so they can be painted in order. */
  nodes: ChartNode[];
  edges: ChartEdge[];
}
