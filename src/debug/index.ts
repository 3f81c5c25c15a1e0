export type { Chart, ChartEdge, ChartLine, ChartNode, TransitionId } from './chart/chart.js';
export { layoutChart } from './chart/layout-chart.js';
export { chartToMermaid } from './chart/mermaid.js';
export { chartToSvg } from './chart/svg.js';
export { chartToXState } from './chart/xstate-json.js';
