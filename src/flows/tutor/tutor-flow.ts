import { eraseLessons } from '../../../db/tutor/erase-lessons.js';
import { asTutorDb, tutorTables } from '../../../db/tutor/tables.js';
import { locales } from '../../../machines/protocol.js';
import { contextSchema } from '../../../machines/tutor/context.js';
import { tutorMachine } from '../../../machines/tutor/machine.js';
import { tutorRules } from '../../../machines/tutor/rules.js';
import { type TutorView, tutorView } from '../../../machines/tutor/view.js';
import { addToContext } from '../../runtime/edit-snapshot.js';
import { defineFlow, type Flow } from '../../runtime/flow.js';
import type { Snapshot } from '../../runtime/snapshot.js';
import type { Bank } from './bank/bank.js';
import { tutorExploration } from './exploration.js';
import { checkTutorOptions, type TutorOptions } from './options.js';
import { settingsFrom } from './settings.js';
import { tutorTasks } from './tasks.js';
import { topicName } from './topics.js';
import { writeRecords } from './write-records.js';

/**
 * A Python tutor: the learner picks a topic, reads its lesson and must pass five questions, in order. Where code can check
 * an answer, it is run and the run decides. With no options it needs no model, and asks from the built-in bank.
 *
 * @example
 * const engine = await createEngine({ database: 'course.db', flows: [tutorFlow({ model })] });
 * await engine.send({ flow: 'tutor', conversationId: 'c-1', userId: 'ada', text: 'lists' });
 */
export function tutorFlow(options: TutorOptions = {}): Flow<'tutor', TutorView> {
  checkTutorOptions(options);
  const settings = settingsFrom(options);
  return defineFlow({
    id: 'tutor',
    version: 2,
    migrations: { 2: (snapshot) => addWelcome(snapshot, settings.bank) },
    machine: tutorMachine(settings.wording).provide({ actors: tutorTasks(settings) }),
    context: contextSchema,
    view: tutorView,
    rules: tutorRules,
    verify: { ...tutorExploration, languages: languagesOf(options) },
    tables: [tutorTables],
    write: writeRecords,
    erase: ({ db, userId, conversationId }) => eraseLessons(asTutorDb(db), userId, conversationId),
    suggestions: firstMessages(settings.bank),
    close: settings.python.close,
  });
}

/** Version 1 kept no time, so a learner whose lesson it stored is welcomed back once, however recently they wrote. */
function addWelcome(snapshot: Snapshot, bank: Bank): Snapshot {
  const { topic } = snapshot.machine.context;
  const name = typeof topic === 'string' ? topicName(bank, topic, snapshot.locale) : null;
  return addToContext(snapshot, { topicName: name, seenAt: 0, welcomeDue: false });
}

/** The languages that have texts of their own. `verify` tries English in any case. */
function languagesOf({ texts = {} }: TutorOptions): string[] {
  return [...new Set([...locales, ...Object.keys(texts)])].filter((language) => language !== 'en');
}

function firstMessages({ topics }: Bank): Flow['suggestions'] {
  return Object.fromEntries(
    locales.map((locale) => [locale, [...topics.slice(0, 5).map(({ name }) => name[locale]), '/help']]),
  );
}
