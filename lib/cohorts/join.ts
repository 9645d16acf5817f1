import { allowance } from '@/lib/allowance';
import type { Viewer } from '@/lib/auth/viewer';
import { db, type Transaction } from '@/lib/db/client';
import type { Cohort, Enrollment } from '@/lib/db/generated/client';
import { LIMITS } from '@/lib/limits';
import { changeEnrollment, enroll } from '@/lib/progress/enrollment';
import { copyProgress } from '@/lib/progress/move';
import { addToTimeline, markChanged } from '@/lib/progress/record';
import { requireWorkshop } from '@/lib/progress/workshop';
import { Refusal } from '@/lib/refusal';
import { requestLook } from '@/lib/watch/request';
import { parseCode } from './code-text';

const guesses = allowance('wrong join codes', 10, 600);

interface Invitation {
  cohortName: string;
  workshopId: string;
  workshopTitle: string;
  /** The name under which the viewer is in it already. */
  joinedAs: string | null;
}

export interface Joined {
  workshopId: string;
  /** Where to begin: with the room, once they have a repository to work in. */
  lessonId: string;
}

async function cohortToJoin(viewer: Viewer, typed: string): Promise<Cohort & { joinedAs: string | null }> {
  await guesses.spend(viewer.id);
  const found = await db().cohort.findUnique({
    where: { code: parseCode(typed) },
    include: { enrollments: { where: { personId: viewer.id }, select: { displayName: true } } },
  });
  if (!found) {
    throw new Refusal('No cohort has that join code. Compare it with your instructor’s, who may have changed it.', 404);
  }
  await guesses.refund(viewer.id);
  const joinedAs = found.enrollments[0]?.displayName ?? null;
  if (found.endedAt) throw new Refusal('That cohort has ended. You can still take its workshop at your own pace.', 409);
  if (!found.joiningOpen && !joinedAs) throw new Refusal('Joining is closed. Ask your instructor to open it.', 409);
  return { ...found, joinedAs };
}

export async function invitationFor(viewer: Viewer, code: string): Promise<Invitation> {
  const { name, workshopId, joinedAs } = await cohortToJoin(viewer, code);
  return { cohortName: name, workshopId, workshopTitle: requireWorkshop(workshopId).title, joinedAs };
}

async function moveInto(tx: Transaction, cohortId: string, from: Enrollment, displayName: string): Promise<void> {
  const { personId, workshopId, repositoryId, setAside, lessonId } = from;
  const carried = {
    current: true,
    displayName,
    repositoryId,
    setAside,
    lessonId,
    lessonSince: lessonId ? new Date() : null,
    features: from.features ?? {},
    asOf: from.asOf ?? {},
    activeAt: new Date(),
  };
  await tx.enrollment.updateMany({ where: { id: from.id }, data: { current: null } });
  const { id } = await tx.enrollment.upsert({
    where: { cohortId_personId: { cohortId, personId } },
    create: { ...carried, cohortId, personId, workshopId },
    update: carried,
    select: { id: true },
  });
  await copyProgress(tx, [from.id]);
  // A cohort that they leave keeps its record of them. Self-paced work has no other reader.
  if (!from.cohortId) await tx.enrollment.deleteMany({ where: { id: from.id } });
  await addToTimeline(tx, id, { type: 'joined' });
  await markChanged(tx, id);
}

/** Joins a cohort, bringing along whatever progress the viewer has in its workshop. */
export async function join(viewer: Viewer, code: string, displayName: string): Promise<Joined> {
  const { id: cohortId, workshopId, joinedAs, lessonId, leftOutLessons } = await cohortToJoin(viewer, code);
  if (!joinedAs && (await db().enrollment.count({ where: { cohortId } })) >= LIMITS.cohortSize) {
    throw new Refusal(`That cohort is full: it has ${LIMITS.cohortSize.toLocaleString('en')} people.`, 409);
  }
  const workshop = requireWorkshop(workshopId);
  const { repositoryId } =
    (await enroll(viewer, workshop, { cohortId, displayName })) ??
    (await changeEnrollment(viewer, workshopId, async (tx, from) => {
      if (from.cohortId === cohortId) await tx.enrollment.updateMany({ where: { id: from.id }, data: { displayName } });
      else await moveInto(tx, cohortId, from, displayName);
      return from;
    }));
  if (repositoryId) await requestLook(repositoryId, { urgent: true });
  const first = workshop.lessons.find(({ id }) => !leftOutLessons.includes(id));
  return { workshopId, lessonId: (repositoryId && lessonId) || (first?.id ?? '') };
}
