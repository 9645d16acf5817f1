import type { Viewer } from '@/lib/auth/viewer';
import { db, type Transaction } from '@/lib/db/client';
import type { Cohort, Enrollment } from '@/lib/db/generated/client';
import { settings } from '@/lib/settings';
import { requestLook } from '@/lib/watch/request';
import { getWorkshop } from '@/lib/workshops/catalogue';
import type { Workshop } from '@/lib/workshops/schema';
import { continueSelfPaced } from './move';
import { addToTimeline, markChanged } from './record';
import { requireWorkshop } from './workshop';

type CurrentEnrollment = Enrollment & { cohort: Cohort | null };

/** SQL for whether the enrollment `e` is one that its person works in, and whose cohort has not ended. */
export const IS_LIVE = `e.current AND NOT EXISTS (SELECT FROM "Cohort" c WHERE c.id = e."cohortId" AND "endedAt" IS NOT NULL)`;

/** owner/name: the cohort's own copy of the starter, or else the workshop's. */
export function starterOf(workshop: Workshop, cohort: { starter: string | null } | null): string {
  return cohort?.starter ?? workshop.starter.repository;
}

async function folderRepositoryId(personId: string): Promise<string> {
  const key = { personId, githubId: 'folder' };
  const { id } = await db().repository.upsert({
    where: { personId_githubId: key },
    create: { ...key, fullName: 'folder', defaultBranch: 'main' },
    update: { activeAt: new Date() },
  });
  return id;
}

/** One fork serves every workshop that has the same starter, so it is linked once. */
async function repositoryToReuse(personId: string, workshop: Workshop): Promise<string | null> {
  if (settings().mode === 'folder') return folderRepositoryId(personId);
  const others = await db().enrollment.findMany({
    where: { personId, current: true, repositoryId: { not: null } },
    select: { workshopId: true, repositoryId: true },
    orderBy: { activeAt: 'desc' },
  });
  const sameStarter = others.find(
    ({ workshopId }) => getWorkshop(workshopId)?.starter.repository === workshop.starter.repository,
  );
  return sameStarter?.repositoryId ?? null;
}

/** Someone's first enrollment in a workshop. It makes none if they already work in one. */
export async function enroll(
  viewer: Viewer,
  workshop: Workshop,
  joining?: Pick<Enrollment, 'cohortId' | 'displayName'>,
): Promise<Pick<Enrollment, 'repositoryId'> | undefined> {
  const repositoryId = await repositoryToReuse(viewer.id, workshop);
  const displayName = viewer.name ?? viewer.login;
  return db().$transaction(async (tx) => {
    const [made] = await tx.enrollment.createManyAndReturn({
      data: { personId: viewer.id, workshopId: workshop.id, displayName, repositoryId, ...joining },
      select: { id: true, repositoryId: true },
      skipDuplicates: true,
    });
    if (!made) return undefined;
    if (joining) await addToTimeline(tx, made.id, { type: 'joined' });
    await markChanged(tx, made.id);
    return made;
  });
}

/** The enrollment that the viewer works in. Someone with none, or whose cohort has ended, goes on self-paced. */
export async function currentEnrollment(viewer: Viewer, workshopId: string): Promise<CurrentEnrollment> {
  const workshop = requireWorkshop(workshopId);
  const enrollment = await db().enrollment.findFirst({
    where: { personId: viewer.id, workshopId, current: true },
    include: { cohort: true },
  });
  if (enrollment && !enrollment.cohort?.endedAt) return enrollment;
  if (enrollment) await db().$transaction((tx) => continueSelfPaced(tx, [enrollment.id]));
  const repositoryId = (enrollment ?? (await enroll(viewer, workshop)))?.repositoryId;
  if (repositoryId) await requestLook(repositoryId, { urgent: true });
  return currentEnrollment(viewer, workshopId);
}

/**
 * Runs something that the attendee does, with their current enrollment locked, and notes that they are active.
 * If they were moved to another enrollment meanwhile, it runs there, so that nothing lands on the one they left.
 */
export async function changeEnrollment<T>(
  viewer: Viewer,
  workshopId: string,
  change: (tx: Transaction, enrollment: Enrollment) => Promise<T>,
): Promise<T> {
  requireWorkshop(workshopId);
  const outcome = await db().$transaction(async (tx) => {
    const [locked] = await tx.enrollment.updateManyAndReturn({
      where: {
        personId: viewer.id,
        workshopId,
        current: true,
        OR: [{ cohortId: null }, { cohort: { endedAt: null } }],
      },
      data: { activeAt: new Date() },
    });
    if (!locked) return undefined;
    const result = await change(tx, locked);
    await markChanged(tx, locked.id);
    return { result };
  });
  if (outcome) return outcome.result;
  await currentEnrollment(viewer, workshopId);
  return changeEnrollment(viewer, workshopId, change);
}
