export { loadScenarios } from '../debug/scenario/load-scenarios.js';
export { parseScenarios } from '../debug/scenario/parse-scenarios.js';
export { runScenario } from '../debug/scenario/run-scenario.js';
export { type Scenario, ScenarioError } from '../debug/scenario/scenario.js';
export { type ManualClock, manualClock } from './manual-clock.js';
export { type ScriptedAnswer, type ScriptedModel, type ScriptedRequest, scriptedModel } from './scripted-model.js';
