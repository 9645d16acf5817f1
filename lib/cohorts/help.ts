import { z } from 'zod';
import { allowance } from '@/lib/allowance';
import type { Viewer } from '@/lib/auth/viewer';
import { db, type Transaction } from '@/lib/db/client';
import type { HelpRequest, Prisma } from '@/lib/db/generated/client';
import { messageField } from '@/lib/http/fields';
import { LIMITS } from '@/lib/limits';
import { publish, topics } from '@/lib/live/publish';
import { markChanged } from '@/lib/progress/record';
import { Refusal } from '@/lib/refusal';
import { runningCohort } from './access';
import { waits } from './room';

export const handSchema = z.object({
  note: messageField.default(''),
  seat: z
    .string()
    .trim()
    .max(LIMITS.nameChars, `A seat or room can have at most ${LIMITS.nameChars} characters.`)
    .default(''),
});
export const replySchema = z.object({ reply: messageField.min(1, 'Write the reply first.') });

const hands = allowance('requests for help', 10, 60);
const replies = allowance('replies', 60, 60);

const WAITING = `
    SELECT "personId" FROM "HelpRequest" h JOIN "Enrollment" e ON e.id = h."enrollmentId"
    WHERE h."cohortId" = $1 AND ${waits('h')}`;

/** Everyone who waits has a new place when a hand leaves the queue or returns to it. */
export async function tellQueue(tx: Transaction, cohortId: string): Promise<void> {
  const waiting = await tx.$queryRawUnsafe<{ personId: string }[]>(WAITING, cohortId);
  await publish(tx, ...waiting.map(({ personId }) => ({ topic: topics.person(personId) })));
}

async function ownEnrollmentId(viewer: Viewer, cohortId: string): Promise<string> {
  const enrollment = await db().enrollment.findFirst({
    where: { cohortId, personId: viewer.id, current: true, cohort: { endedAt: null } },
    select: { id: true },
  });
  if (!enrollment) throw new Refusal('You are not in this cohort, or it has ended.', 404);
  return enrollment.id;
}

/** A hand that is already up gets the new note, and keeps its place. */
export async function raiseHand(viewer: Viewer, cohortId: string, words: z.infer<typeof handSchema>): Promise<void> {
  const enrollmentId = await ownEnrollmentId(viewer, cohortId);
  await hands.spend(viewer.id);
  await db().$transaction(async (tx) => {
    // First, since it locks the enrollment, so that changes to one hand take turns.
    await markChanged(tx, enrollmentId);
    await tx.helpRequest.deleteMany({ where: { enrollmentId, resolvedAt: { not: null } } });
    await tx.helpRequest.upsert({
      where: { enrollmentId },
      create: { cohortId, enrollmentId, ...words },
      update: words,
    });
  });
}

/** Also puts away the reply to a hand that was resolved. */
export async function lowerHand(viewer: Viewer, cohortId: string): Promise<void> {
  const enrollmentId = await ownEnrollmentId(viewer, cohortId);
  await db().$transaction(async (tx) => {
    await markChanged(tx, enrollmentId);
    const { count } = await tx.helpRequest.deleteMany({ where: { enrollmentId } });
    if (count > 0) await tellQueue(tx, cohortId);
  });
}

async function changeHand(
  viewer: Viewer,
  cohortId: string,
  id: string,
  change: (hand: HelpRequest) => Prisma.HelpRequestUpdateInput,
): Promise<void> {
  await runningCohort(viewer, cohortId);
  await db().$transaction(async (tx) => {
    const read = async (): Promise<HelpRequest> => {
      const hand = await tx.helpRequest.findFirst({ where: { id, cohortId, resolvedAt: null } });
      if (!hand) throw new Refusal('This hand is no longer raised.', 404);
      return hand;
    };
    await markChanged(tx, (await read()).enrollmentId);
    // Read again under the lock: a colleague may have been a moment earlier.
    await tx.helpRequest.update({ where: { id }, data: change(await read()) });
    await tellQueue(tx, cohortId);
  });
}

function claimFor(viewer: Viewer, hand: HelpRequest): Pick<HelpRequest, 'claimedById' | 'claimedBy'> {
  if (hand.claimedById && hand.claimedById !== viewer.id) {
    throw new Refusal(`${hand.claimedBy} has already claimed this hand.`, 409);
  }
  return { claimedById: viewer.id, claimedBy: viewer.login };
}

export function claimHand(viewer: Viewer, cohortId: string, id: string): Promise<void> {
  return changeHand(viewer, cohortId, id, (hand) => claimFor(viewer, hand));
}

/** Any instructor may, since the one who claimed it may have been called away. */
export function releaseHand(viewer: Viewer, cohortId: string, id: string): Promise<void> {
  return changeHand(viewer, cohortId, id, () => ({ claimedById: null, claimedBy: null }));
}

/** Replying claims the hand. */
export async function replyToHand(viewer: Viewer, cohortId: string, id: string, reply: string): Promise<void> {
  await replies.spend(viewer.id);
  await changeHand(viewer, cohortId, id, (hand) => ({ ...claimFor(viewer, hand), reply }));
}

export function resolveHand(viewer: Viewer, cohortId: string, id: string): Promise<void> {
  return changeHand(viewer, cohortId, id, () => ({ resolvedAt: new Date() }));
}
