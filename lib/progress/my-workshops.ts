import type { Viewer } from '@/lib/auth/viewer';
import { db } from '@/lib/db/client';
import { getWorkshop } from '@/lib/workshops/catalogue';
import type { Workshop } from '@/lib/workshops/schema';
import { type Completion, completionOf } from './completion';
import { lessonsSetAside } from './set-aside';
import { criteriaProgress } from './view';

export interface MyWorkshop {
  workshop: Workshop;
  cohortName: string | null;
  /** Where they stopped. */
  lessonId: string | null;
  completion: Completion;
}

/** The workshops that the viewer has started, the one they last worked in first. */
export async function myWorkshops(viewer: Viewer): Promise<MyWorkshop[]> {
  const enrollments = await db().enrollment.findMany({
    where: { personId: viewer.id, current: true },
    include: { cohort: true, progress: true },
    orderBy: { activeAt: 'desc' },
  });
  return enrollments.flatMap((enrollment) => {
    const { cohort, lessonId, progress } = enrollment;
    const workshop = getWorkshop(enrollment.workshopId);
    if (!workshop) return [];
    const skipped = [...lessonsSetAside(workshop, enrollment), ...(cohort?.leftOutLessons ?? [])];
    const criteria = criteriaProgress(workshop, progress);
    const lessons = workshop.lessons.filter(({ id }) => !skipped.includes(id));
    return {
      workshop,
      cohortName: cohort?.name ?? null,
      lessonId,
      completion: completionOf(lessons, ({ id }) => criteria[id]),
    };
  });
}
