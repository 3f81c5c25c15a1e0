// turnstate.config.ts
import type { EngineOptions } from 'turnstate';
import { appointmentFlow } from './flow.js';

export default { database: 'appointments.db', flows: [appointmentFlow] } satisfies EngineOptions;
