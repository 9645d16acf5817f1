import { expect, test } from 'vitest';
import { announce } from '@/lib/cohorts/announcements';
import { listWorkshops } from '@/lib/workshops/catalogue';
import { newCohort, PASSED, saveVerdicts } from '@/test/cohort';
import { useDatabase } from '@/test/database';
import { newPerson } from '@/test/people';
import { SCOPED, WORKSHOP } from '@/test/samples';
import { enrollmentView } from './enrollment-view';

useDatabase();

test('people who read in the same moment each get their own progress and nobody else’s', async () => {
  const { id, instructor, attendees } = await newCohort('Ada', 'Bo');
  const [ada, bo] = attendees;
  const stranger = await newPerson();
  const other = listWorkshops().find((workshop) => workshop.id !== WORKSHOP).id;
  await saveVerdicts(ada.id, { [SCOPED]: PASSED });
  await announce(instructor, id, { text: 'For Bo', to: [bo.id] });

  const asks = [
    [bo.view, { name: 'Bo', done: [], heard: ['For Bo'] }],
    [() => enrollmentView(stranger, WORKSHOP), null],
    [ada.view, { name: 'Ada', done: [SCOPED], heard: [] }],
    [() => enrollmentView(ada.viewer, other), null],
  ];
  // More than one query holds.
  const many = Array.from({ length: 601 }, (_, index) => asks[(index * 7) % asks.length]);
  const views = await Promise.all(many.map(([ask]) => ask()));
  const brief = ({ displayName, criteria, room }) => ({
    name: displayName,
    done: Object.keys(criteria),
    heard: room.announcements.map(({ text }) => text),
  });
  expect(views.map((view) => view && brief(view))).toEqual(many.map(([, expected]) => expected));
});
