// small.config.ts
import { smallFlow } from './small-flow.js';

export default { database: 'small.db', flows: [smallFlow] };
