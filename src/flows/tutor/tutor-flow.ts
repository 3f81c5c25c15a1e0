import { eraseLessons } from '../../../db/tutor/erase-lessons.js';
import { asTutorDb, tutorTables } from '../../../db/tutor/tables.js';
import { locales } from '../../../machines/protocol.js';
import { contextSchema } from '../../../machines/tutor/context.js';
import { tutorMachine } from '../../../machines/tutor/machine.js';
import { tutorRules } from '../../../machines/tutor/rules.js';
import { type TutorView, tutorView } from '../../../machines/tutor/view.js';
import { defineFlow, type Flow } from '../../runtime/flow.js';
import type { Bank } from './bank/bank.js';
import { tutorExploration } from './exploration.js';
import { checkTutorOptions, type TutorOptions } from './options.js';
import { tutorTasks } from './tasks.js';
import { teachingFrom } from './teaching.js';
import { writeRecords } from './write-records.js';

/**
 * A Python tutor: the learner picks a topic and must pass five questions, in order. Where code can check an answer, it
 * is run and the run decides. With no options it needs no model, and asks from the built-in bank.
 *
 * @example
 * const engine = await createEngine({ database: 'course.db', flows: [tutorFlow({ model })] });
 * await engine.send({ flow: 'tutor', conversationId: 'c-1', userId: 'ada', text: 'lists' });
 */
export function tutorFlow(options: TutorOptions = {}): Flow<'tutor', TutorView> {
  checkTutorOptions(options);
  const teaching = teachingFrom(options);
  return defineFlow({
    id: 'tutor',
    machine: tutorMachine(teaching.wording).provide({ actors: tutorTasks(teaching) }),
    context: contextSchema,
    view: tutorView,
    rules: tutorRules,
    verify: tutorExploration,
    tables: [tutorTables],
    write: writeRecords,
    erase: ({ db, userId, conversationId }) => eraseLessons(asTutorDb(db), userId, conversationId),
    suggestions: firstMessages(teaching.bank),
    close: teaching.python.close,
  });
}

function firstMessages({ topics }: Bank): Flow['suggestions'] {
  return Object.fromEntries(
    locales.map((locale) => [locale, [...topics.slice(0, 5).map(({ name }) => name[locale]), '/help']]),
  );
}
