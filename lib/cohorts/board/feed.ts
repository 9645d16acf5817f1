import type { Viewer } from '@/lib/auth/viewer';
import { db } from '@/lib/db/client';
import type { Cohort } from '@/lib/db/generated/client';
import type { Change, Feed } from '@/lib/live/feed';
import { topics } from '@/lib/live/publish';
import { requireWorkshop } from '@/lib/progress/workshop';
import type { Workshop } from '@/lib/workshops/schema';
import { taughtCohort } from '../access';
import { readHead } from './head';
import { planOf } from './plan';
import { readRows } from './rows';
import type { BoardUpdate } from './types';

/** Gathers a busy room's changes into a dozen messages a second at most. */
const PACE_MS = 80;

/** Makes every refusal that reading the board would. */
export async function boardSubject(viewer: Viewer, id: string): Promise<{ cohort: Cohort; workshop: Workshop }> {
  const cohort = await taughtCohort(viewer, id);
  return { cohort, workshop: requireWorkshop(cohort.workshopId) };
}

export async function readBoard(viewer: Viewer, id: string, change: Change = { since: null }): Promise<BoardUpdate> {
  const { cohort, workshop } = await boardSubject(viewer, id);
  const stamp = (): Pick<BoardUpdate, 'now' | 'version'> => ({ now: Date.now(), version: workshop.version });

  if ('since' in change) {
    // Counted before the rows are read, so that a newcomer can never hide a removal.
    const size = change.since ? await db().enrollment.count({ where: { cohortId: id } }) : undefined;
    const [head, rows] = await Promise.all([readHead(cohort), readRows(id, workshop, change)]);
    return { ...stamp(), plan: change.since ? undefined : planOf(workshop), head, rows, size };
  }

  const ids = [...new Set(change.notices.flatMap(({ key }) => key ?? []))];
  const [head, rows] = await Promise.all([
    change.notices.some(({ key }) => !key) ? readHead(cohort) : undefined,
    ids.length > 0 ? readRows(id, workshop, { ids }) : [],
  ]);
  const found = new Set(rows.map((row) => row.id));
  const removed = ids.filter((key) => !found.has(key));
  return { ...stamp(), head, rows, removed: removed.length > 0 ? removed : undefined };
}

/** Refuses before a stream is opened, and again on each read. */
export async function boardFeed(viewer: Viewer, id: string): Promise<Feed<BoardUpdate>> {
  await taughtCohort(viewer, id);
  return {
    topics: () => [topics.board(id), topics.cohort(id)],
    read: (change) => readBoard(viewer, id, change),
    paceMs: PACE_MS,
  };
}
