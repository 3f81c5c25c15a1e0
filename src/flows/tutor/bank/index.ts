export type { Bank, Topic } from './bank.js';
export { BankError } from './bank-error.js';
export { builtInBank } from './built-in-bank.js';
export { choiceLabel, pickedChoice } from './choices.js';
export type { Lesson } from './lesson.js';
export { type LoadBankOptions, loadBank } from './load-bank.js';
export { matchesOutput } from './matches-output.js';
export { type BankQuestion, isOpenQuestion } from './question.js';
