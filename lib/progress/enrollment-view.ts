import DataLoader from 'dataloader';
import type { Viewer } from '@/lib/auth/viewer';
import { ROOM, type RoomRow, roomView } from '@/lib/cohorts/room';
import { ms, select } from '@/lib/db/client';
import { starterOf } from './enrollment';
import { lessonsSetAside } from './set-aside';
import type { EnrollmentView } from './types';
import { criteriaProgress, type ProgressRow, type RepositoryRow, repositoryView } from './view';
import { requireWorkshop } from './workshop';

interface Whose {
  personId: string;
  workshopId: string;
}

interface Found extends Pick<EnrollmentView, 'id' | 'displayName' | 'lessonId' | 'features' | 'setAside'> {
  cohort: (EnrollmentView['cohort'] & { starter: string | null }) | null;
  room: RoomRow | null;
  repository: RepositoryRow | null;
  progress: (ProgressRow & { criterionId: string })[] | null;
}

/** One row for each person asked about, in their order. */
const FIND = `
    SELECT (
      SELECT json_build_object('id', e.id, 'displayName', e."displayName", 'lessonId', e."lessonId",
        'features', e.features, 'setAside', e."setAside", 'room', ${ROOM},
        'cohort', (
          SELECT json_build_object('id', id, 'name', name, 'leftOutLessons', "leftOutLessons", 'starter', starter)
          FROM "Cohort" WHERE id = e."cohortId"),
        'repository', (
          SELECT json_build_object('fullName', "fullName", 'defaultBranch', "defaultBranch",
            'pinnedBranch', "pinnedBranch", 'lookedAt', ${ms('"lookedAt"')}, 'trouble', trouble,
            'branches', ARRAY(SELECT branch - 'files' FROM jsonb_array_elements(branches) branch))
          FROM "Repository" WHERE id = e."repositoryId"),
        'progress', (
          SELECT json_agg(p) FROM (
            SELECT "criterionId", state, verdict, ${ms('"earnedAt"')} AS "earnedAt", "earnedBy", answer, override
            FROM "Progress" WHERE "enrollmentId" = e.id) p))
      FROM "Enrollment" e WHERE e."personId" = whose."personId" AND e."workshopId" = whose."workshopId" AND e.current
    ) AS found
    FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS whose("personId", "workshopId", place) ORDER BY place`;

async function findAll(asked: readonly Whose[]): Promise<(Found | null)[]> {
  const columns = [asked.map(({ personId }) => personId), asked.map(({ workshopId }) => workshopId)];
  return (await select<{ found: Found | null }>(FIND, ...columns)).map(({ found }) => found);
}

/** A whole room reads at once after an announcement or a restart, so those who ask together share a query. */
const enrollments = new DataLoader(findAll, { cache: false, maxBatchSize: 250, batchScheduleFn: setImmediate });

/** The viewer's own progress, and nobody else's. Null until they have started the workshop. */
export async function enrollmentView(viewer: Viewer, workshopId: string): Promise<EnrollmentView | null> {
  const workshop = requireWorkshop(workshopId);
  const found = await enrollments.load({ personId: viewer.id, workshopId });
  if (!found) return null;
  const { id, displayName, lessonId, features, cohort, room, repository, progress } = found;
  return {
    id,
    displayName,
    cohort: cohort && { id: cohort.id, name: cohort.name, leftOutLessons: cohort.leftOutLessons },
    room: room && roomView(workshop, room),
    starter: starterOf(workshop, cohort),
    repository: repository && repositoryView(repository),
    lessonId,
    features,
    setAside: lessonsSetAside(workshop, found),
    criteria: criteriaProgress(workshop, progress ?? []),
  };
}
