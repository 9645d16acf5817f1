import type { Viewer } from '@/lib/auth/viewer';
import { select } from '@/lib/db/client';
import { currentEnrollment, IS_LIVE } from './enrollment';
import { changeAndTell } from './record';
import type { TimelineEvent } from './types';
import { requireLesson, requireWorkshop } from './workshop';

/** One statement, since a whole room turns the page together. */
const VISIT = changeAndTell({
  before: `
    own AS (
      SELECT id, "lessonId" FROM "Enrollment" e
      WHERE "personId" = $1 AND "workshopId" = $2 AND ${IS_LIVE}
      FOR NO KEY UPDATE),
    turned AS (
      INSERT INTO "TimelineEntry" ("enrollmentId", event)
      SELECT id, $4 FROM own WHERE coalesce($3, "lessonId") IS DISTINCT FROM "lessonId" RETURNING id),`,
  set: `"activeAt" = now(), "lessonId" = coalesce($3, "lessonId"),
    "lessonSince" = CASE WHEN EXISTS (SELECT FROM turned) THEN now() ELSE "lessonSince" END,`,
  where: 'id = (SELECT id FROM own)',
});

/** The viewer has a page of the workshop open. This starts it for them, and keeps their repository closely watched. */
export async function visit(viewer: Viewer, workshopId: string, lessonId: string | undefined): Promise<void> {
  if (lessonId) requireLesson(workshopId, lessonId);
  else requireWorkshop(workshopId);
  const event: TimelineEvent | null = lessonId ? { type: 'lesson', lessonId } : null;
  while ((await select(VISIT, viewer.id, workshopId, lessonId || null, event)).length === 0) {
    await currentEnrollment(viewer, workshopId);
  }
}
