import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endCohort } from '@/lib/cohorts/ending';
import { join } from '@/lib/cohorts/join';
import { db } from '@/lib/db/client';
import { getWorkshop } from '@/lib/workshops/catalogue';
import { newCohort } from '@/test/cohort';
import { useDatabase } from '@/test/database';
import { newPerson } from '@/test/people';
import { WORKSHOP } from '@/test/samples';
import { enrollmentView } from './enrollment-view';
import { visit } from './visit';

useDatabase();

const lessons = getWorkshop(WORKSHOP).lessons.map(({ id }) => id);
const enrollmentOf = ({ id }) => db().enrollment.findFirst({ where: { personId: id, current: true } });

async function timelineOf(enrollmentId) {
  const entries = await db().timelineEntry.findMany({ where: { enrollmentId }, orderBy: { id: 'asc' } });
  return entries.map(({ event }) => event.lessonId ?? event.type);
}

test('the timeline has each change of lesson once, however many tabs say so', async () => {
  const pages = fc.array(fc.constantFrom(undefined, ...lessons.slice(0, 3)), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(pages, async (opened) => {
      const viewer = await newPerson();
      for (const page of opened) await Promise.all([1, 2, 3].map(() => visit(viewer, WORKSHOP, page)));
      const turns = opened.filter(Boolean).filter((id, index, all) => id !== all[index - 1]);
      const { id, lessonId } = await enrollmentOf(viewer);
      expect(await timelineOf(id)).toEqual(turns);
      expect(lessonId).toBe(turns.at(-1) ?? null);
    }),
    { seed: 4, numRuns: 15 },
  );
});

test('coming back to a lesson counts as activity, and leaves its clock running', async () => {
  const viewer = await newPerson();
  await visit(viewer, WORKSHOP, lessons[0]);
  const longAgo = new Date(0);
  const data = { activeAt: longAgo, changedAt: longAgo, lessonSince: longAgo };
  await db().enrollment.updateMany({ where: { personId: viewer.id }, data });
  await visit(viewer, WORKSHOP, lessons[0]);
  const again = await enrollmentOf(viewer);
  expect([again.activeAt > longAgo, again.changedAt > longAgo, again.lessonSince]).toEqual([true, true, longAgo]);
  await visit(viewer, WORKSHOP, lessons[1]);
  expect((await enrollmentOf(viewer)).lessonSince > longAgo).toBe(true);
});

test('a visit after the cohort has ended leaves its record alone', async () => {
  const { id, instructor, attendees } = await newCohort('Ada');
  const [ada] = attendees;
  await visit(ada.viewer, WORKSHOP, lessons[0]);
  await endCohort(instructor, id);
  await visit(ada.viewer, WORKSHOP, lessons[1]);
  expect(await timelineOf(ada.id)).toEqual(['joined', lessons[0]]);
  expect(await ada.view()).toMatchObject({ cohort: null, lessonId: lessons[1] });
});

test('a first visit and two joins at once end in the cohort, in that lesson', async () => {
  const { id, code } = await newCohort();
  const viewers = await Promise.all(Array.from({ length: 10 }, () => newPerson()));
  await Promise.all(
    viewers.flatMap((viewer) => [
      visit(viewer, WORKSHOP, lessons[1]),
      join(viewer, code, 'Ada'),
      join(viewer, code, 'Ada'),
    ]),
  );
  for (const viewer of viewers) {
    const enrollments = await db().enrollment.findMany({ where: { personId: viewer.id } });
    expect(enrollments).toMatchObject([{ cohortId: id, lessonId: lessons[1], displayName: 'Ada' }]);
    expect((await enrollmentView(viewer, WORKSHOP)).cohort.id).toBe(id);
  }
});

test('an unknown workshop or lesson is refused', async () => {
  const viewer = await newPerson();
  await expect(visit(viewer, 'none', undefined)).rejects.toMatchObject({ status: 404 });
  await expect(visit(viewer, WORKSHOP, 'none')).rejects.toMatchObject({ status: 404 });
  expect(await enrollmentOf(viewer)).toBeNull();
});
