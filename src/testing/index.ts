export { type ManualClock, manualClock } from './manual-clock.js';
export { type ScriptedAnswer, type ScriptedModel, type ScriptedRequest, scriptedModel } from './scripted-model.js';
