import { expect, test } from 'vitest';
import { deleteAccount, myData } from '@/lib/auth/account';
import { newCode } from '@/lib/cohorts/code';
import { formatCode } from '@/lib/cohorts/code-text';
import { join } from '@/lib/cohorts/join';
import { db } from '@/lib/db/client';
import { getWorkshop } from '@/lib/workshops/catalogue';
import { useDatabase } from '@/test/database';
import { newPerson } from '@/test/people';
import { WORKSHOP } from '@/test/samples';
import { setFeature, setLessonAside } from './company-blocks';
import { enrollmentView } from './enrollment-view';
import { saveMark } from './marks';

useDatabase();

const criteria = getWorkshop(WORKSHOP).lessons.flatMap((lesson) => lesson.criteria);
const [first, second] = criteria.filter(({ kind }) => kind === 'self').map(({ id }) => id);
const quiz = criteria.find(({ kind }) => kind === 'quiz');

const newCohort = (data = {}) =>
  db().cohort.create({ data: { workshopId: WORKSHOP, name: 'Room', code: newCode(), ...data } });
const tick = (viewer, criterionId, ticked = true, ageMs = 0) =>
  saveMark(viewer, WORKSHOP, { criterionId, ticked, ageMs });
const done = async (viewer) =>
  Object.entries((await enrollmentView(viewer, WORKSHOP)).criteria).flatMap(([id, { done }]) => (done ? [id] : []));

test('joining brings self-paced progress along, marked as earned before', async () => {
  const [viewer, cohort] = [await newPerson(), await newCohort()];
  await tick(viewer, first);
  await join(viewer, ` ${formatCode(cohort.code).toLowerCase()} `, 'Ada');
  await tick(viewer, second);
  expect(await done(viewer)).toEqual([first, second]);
  const rows = await db().progress.findMany({ where: { enrollment: { cohortId: cohort.id } } });
  expect(Object.fromEntries(rows.map((row) => [row.criterionId, row.carried]))).toEqual({
    [first]: true,
    [second]: false,
  });
});

test('an ended cohort keeps its results while the attendee goes on alone', async () => {
  const [viewer, cohort] = [await newPerson(), await newCohort()];
  await join(viewer, cohort.code, 'Ada');
  await tick(viewer, first);
  await db().cohort.update({ where: { id: cohort.id }, data: { endedAt: new Date() } });
  await tick(viewer, second);
  expect(await done(viewer)).toEqual([first, second]);
  expect((await enrollmentView(viewer, WORKSHOP)).cohort).toBeNull();
  expect(await db().progress.count({ where: { enrollment: { cohortId: cohort.id } } })).toBe(1);
});

test('ticks made while moving between cohorts all arrive', async () => {
  const [viewer, a, b] = [await newPerson(), await newCohort(), await newCohort()];
  const all = criteria.filter(({ kind }) => kind === 'self').map(({ id }) => id);
  await Promise.all([join(viewer, a.code, 'Ada'), ...all.map((id) => tick(viewer, id)), join(viewer, b.code, 'Ada')]);
  await join(viewer, a.code, 'Ada');
  expect(await done(viewer)).toEqual(all);
});

test('a mark that waited offline does not undo a newer one', async () => {
  const viewer = await newPerson();
  await tick(viewer, first);
  await tick(viewer, first, false, 60_000);
  expect(await done(viewer)).toEqual([first]);
});

test('a stranger is graded but not saved, and nobody ticks a verified criterion', async () => {
  const wrong = quiz.options.find(({ correct }) => !correct);
  const reply = await saveMark(null, WORKSHOP, { criterionId: quiz.id, answers: [wrong.text], ageMs: 0 });
  expect(reply).toMatchObject({ saved: false, progress: { done: false, answer: { reason: wrong.reason } } });
  await expect(tick(await newPerson(), 'instructions.api')).rejects.toThrow('cannot be ticked');
});

test('wrong codes run out for one person, not for the room', async () => {
  const [guesser, cohort] = [await newPerson(), await newCohort()];
  for (let guess = 0; guess < 10; guess += 1) await expect(join(guesser, newCode(), 'X')).rejects.toThrow('No cohort');
  await expect(join(guesser, cohort.code, 'X')).rejects.toThrow('Too many wrong join codes');
  await expect(join(await newPerson(), cohort.code, 'Y')).resolves.toMatchObject({ workshopId: WORKSHOP });
});

test('a closed or ended cohort says so', async () => {
  const viewer = await newPerson();
  await expect(join(viewer, (await newCohort({ joiningOpen: false })).code, 'X')).rejects.toThrow('closed');
  await expect(join(viewer, (await newCohort({ endedAt: new Date() })).code, 'X')).rejects.toThrow('has ended');
});

test('a blocked feature sets its lessons aside until one is taken up again', async () => {
  const viewer = await newPerson();
  await setFeature(viewer, WORKSHOP, 'cli', false);
  expect((await enrollmentView(viewer, WORKSHOP)).setAside).toEqual(['cli']);
  await setLessonAside(viewer, WORKSHOP, 'cli', false);
  expect((await enrollmentView(viewer, WORKSHOP)).setAside).toEqual([]);
});

test('people can download their data and delete it, unless a cohort would lose its only instructor', async () => {
  const viewer = await newPerson();
  await tick(viewer, first);
  expect((await myData(viewer)).enrollments[0].progress).toMatchObject([{ criterionId: first }]);
  const cohort = await newCohort({ instructors: { create: { personId: viewer.id } } });
  await expect(deleteAccount(viewer)).rejects.toThrow('only instructor');
  await db().cohort.delete({ where: { id: cohort.id } });
  await deleteAccount(viewer);
  expect(await db().enrollment.count({ where: { personId: viewer.id } })).toBe(0);
});
