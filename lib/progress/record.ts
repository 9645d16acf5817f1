import { isDeepStrictEqual } from 'node:util';
import type { Verdict } from '@/lib/checks/types';
import type { Transaction } from '@/lib/db/client';
import { storable } from '@/lib/db/storable';
import { notify, topics } from '@/lib/live/publish';
import { afterVerdict, type Moment, type Standing, UNTRIED } from './standing';
import type { TimelineEvent } from './types';

/** One thing that happened to one criterion, and what the timeline says if it changes anything. */
export interface Step {
  criterionId: string;
  apply(before: Standing, moment: Moment): Standing;
  event(before: Standing, after: Standing): TimelineEvent | undefined;
}

/** SQL that makes an update of enrollments, stamps them for boards that catch up, and tells their attendees and boards. */
export function changeAndTell(change: { before?: string; set?: string; where: string }): string {
  return `
    WITH ${change.before ?? ''} changed AS (
      UPDATE "Enrollment" e SET ${change.set ?? ''} "changedAt" = clock_timestamp() WHERE ${change.where}
      RETURNING id, "personId", "cohortId")
    SELECT ${notify(`'${topics.person('')}' || "personId"`)},
      CASE WHEN "cohortId" IS NOT NULL THEN ${notify(`'${topics.board('')}' || "cohortId"`, 'id')} END
    FROM changed`;
}

const MARK_CHANGED = changeAndTell({ where: 'id = ANY($1)' });

/** Says that something which these enrollments' attendees or boards show has changed. */
export async function markChanged(tx: Transaction, ...enrollmentIds: string[]): Promise<void> {
  await tx.$executeRawUnsafe(MARK_CHANGED, enrollmentIds);
}

export async function addToTimeline(tx: Transaction, enrollmentId: string, ...events: TimelineEvent[]): Promise<void> {
  if (events.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "TimelineEntry" ("enrollmentId", event)
    SELECT ${enrollmentId}, jsonb_array_elements(${JSON.stringify(events)}::jsonb)`;
}

async function saveStandings(tx: Transaction, enrollmentId: string, standings: Map<string, Standing>): Promise<void> {
  const rows = [...standings].map(([criterionId, standing]) => ({ ...standing, enrollmentId, criterionId }));
  await tx.$executeRaw`
    INSERT INTO "Progress"
      ("enrollmentId", "criterionId", state, verdict, "earnedAt", "earnedBy", "missSince", "missCount", answer, "firstAnswer")
    SELECT "enrollmentId", "criterionId", state, verdict, "earnedAt", "earnedBy", "missSince", "missCount", answer, "firstAnswer"
    FROM jsonb_populate_recordset(NULL::"Progress", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT ("enrollmentId", "criterionId") DO UPDATE SET
      state = excluded.state, verdict = excluded.verdict, "earnedAt" = excluded."earnedAt",
      "earnedBy" = excluded."earnedBy", "missSince" = excluded."missSince", "missCount" = excluded."missCount",
      answer = excluded.answer, "firstAnswer" = excluded."firstAnswer"`;
}

/** The only writer of standings. It writes the criteria that change and no others, and says whether any did. */
export async function recordSteps(tx: Transaction, enrollmentId: string, steps: Step[], at: Date): Promise<boolean> {
  const times = JSON.stringify(Object.fromEntries(steps.map(({ criterionId }) => [criterionId, at.getTime()])));
  // The update also locks the enrollment, so that writers take turns.
  const [enrollment] = await tx.$queryRaw<{ asOf: Record<string, number> }[]>`
    UPDATE "Enrollment" SET "asOf" = "asOf" || (
      SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(${times}::jsonb)
      WHERE value > coalesce("asOf" -> key, '0'))
    WHERE id = ${enrollmentId} RETURNING "asOf"`;
  if (!enrollment) return false;

  const rows = await tx.$queryRaw<(Standing & { criterionId: string })[]>`
    SELECT "criterionId", state, verdict, "earnedAt", "earnedBy", "missSince", "missCount", answer, "firstAnswer"
    FROM "Progress" WHERE "enrollmentId" = ${enrollmentId}`;
  const saved = new Map<string, Standing>(rows.map((row) => [row.criterionId, row]));
  const changed = new Map<string, Standing>();
  const events: TimelineEvent[] = [];
  for (const { criterionId, apply, event } of steps) {
    const before = changed.get(criterionId) ?? saved.get(criterionId) ?? UNTRIED;
    const after = apply(before, { at, stale: (enrollment.asOf[criterionId] ?? 0) > at.getTime() });
    if (isDeepStrictEqual(before, after)) continue;
    changed.set(criterionId, after);
    const happened = event(before, after);
    if (happened) events.push(happened);
  }
  if (changed.size === 0) return false;
  await saveStandings(tx, enrollmentId, changed);
  await addToTimeline(tx, enrollmentId, ...events);
  return true;
}

function verdictStep(criterionId: string, verdict: Verdict): Step {
  const { excerpt: _excerpt, fix: _fix, ...brief } = verdict;
  return {
    criterionId,
    apply: (before, moment) => afterVerdict(before, verdict, moment),
    event(before, after) {
      const untried = before.state === 'todo' && after.state === 'unknown';
      const news = before.state !== after.state || before.verdict?.cause?.rule !== after.verdict?.cause?.rule;
      return news && !untried ? { type: 'verdict', criterionId, verdict: brief } : undefined;
    },
  };
}

/** Saves the verdicts of a look that began `at`, and says whether any changed. The caller then calls `markChanged`. */
export function recordVerdicts(
  tx: Transaction,
  enrollmentId: string,
  verdicts: Record<string, Verdict>,
  at: Date,
): Promise<boolean> {
  const steps = Object.entries(storable(verdicts)).map(([criterionId, verdict]) => verdictStep(criterionId, verdict));
  return recordSteps(tx, enrollmentId, steps, at);
}
