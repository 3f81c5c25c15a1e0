export { type ScriptedAnswer, type ScriptedModel, type ScriptedRequest, scriptedModel } from './scripted-model.js';
