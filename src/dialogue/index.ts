export type { AssistantView } from '../../machines/dialogue/assistant/view.js';
export type { FormInput, FormResult } from '../../machines/dialogue/form/context.js';
export type { Text } from '../../machines/language.js';
export { type AssistantOptions, assistantFlow } from './assistant-flow.js';
export type { FaqEntry } from './faq/faq.js';
export { loadFaq } from './faq/load-faq.js';
export { type Field, field } from './field.js';
export { type Form, form } from './form.js';
export { formActor, withForms } from './with-forms.js';
