import { createCohort } from '@/lib/cohorts/cohorts';
import { join } from '@/lib/cohorts/join';
import { db } from '@/lib/db/client';
import { enrollmentView } from '@/lib/progress/enrollment-view';
import { markChanged, recordVerdicts } from '@/lib/progress/record';
import { newPerson } from './people';
import { WORKSHOP } from './samples';

/** A cohort of a new instructor's, with an attendee of each name. */
export async function newCohort(...names) {
  const instructor = await newPerson({ instructor: true });
  const { id, code } = await createCohort(instructor, { workshopId: WORKSHOP, name: 'Room' });
  const attendees = [];
  for (const name of names) {
    const viewer = await newPerson();
    await join(viewer, code, name);
    const view = () => enrollmentView(viewer, WORKSHOP);
    attendees.push({ viewer, view, id: (await view()).id });
  }
  return { id, code, instructor, attendees };
}

export async function newCoInstructor(cohortId) {
  return newPerson({ instructor: true, teaches: { create: { cohortId } } });
}

/** Saves verdicts as the watcher does. */
export function saveVerdicts(enrollmentId, verdicts) {
  return db().$transaction(async (tx) => {
    await recordVerdicts(tx, enrollmentId, verdicts, new Date());
    await markChanged(tx, enrollmentId);
  });
}

export const PASSED = { state: 'passed', message: 'It loads.', commit: 'a'.repeat(40) };

export function failed(fix = 'Delete the line.', rule = 'header-not-first') {
  return { state: 'failed', message: 'A blank line.', fix, cause: { rule, title: 'Header is not on line 1' } };
}
