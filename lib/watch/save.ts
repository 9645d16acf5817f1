import { isDeepStrictEqual } from 'node:util';
import { db } from '@/lib/db/client';
import { Prisma } from '@/lib/db/generated/client';
import { storable } from '@/lib/db/storable';
import { IS_LIVE } from '@/lib/progress/enrollment';
import { markChanged, recordVerdicts } from '@/lib/progress/record';
import type { Judgement } from './judging';
import type { Trouble } from './trouble';
import type { Watched } from './watched';

const LEARNED = [
  'fullName',
  'defaultBranch',
  'heads',
  'etag',
  'origins',
  'judgedFor',
  'signals',
  'offered',
  'trouble',
  'failingSince',
] as const;
const COLUMNS = Prisma.raw(
  [...LEARNED, 'pushedAt', 'activeAt', 'branches', 'lookedAt'].map((name) => `"${name}"`).join(),
);

/** What a look leaves in its repository's row. What it does not name stays. */
type Learned = Partial<Pick<Watched, (typeof LEARNED)[number]> & { pushedAt: Date; activeAt: Date }>;

interface Outcome {
  /** When the look began. */
  at: Date;
  learned: Learned;
  judgement?: Judgement;
  /** It settles the look at once that was owed when it began. */
  answers: boolean;
}

/**
 * Saves a look and tells the attendee and their board, in one transaction. After a newer look it leaves the
 * repository's row alone, and `recordVerdicts` then keeps only what it earned.
 */
export async function saveLook(watched: Watched, { at, learned, judgement, answers }: Outcome): Promise<void> {
  const changes = JSON.stringify(storable({ ...learned, branches: judgement?.branches, lookedAt: at }));
  const answered = answers ? watched.askedAt : null;
  await db().$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE "Repository" r
      SET (${COLUMNS}) = (SELECT ${COLUMNS} FROM jsonb_populate_record(r, ${changes}::jsonb)),
        "askedAt" = nullif("askedAt", ${answered})
      WHERE id = ${watched.id} AND ("lookedAt" IS NULL OR "lookedAt" <= ${at})`;
    // Meanwhile they may have linked another repository or moved on, or their cohort may have ended.
    const live = await tx.$queryRaw<{ id: string }[]>`
      UPDATE "Enrollment" e SET "activeAt" = greatest("activeAt", ${learned.pushedAt ?? null})
      WHERE "repositoryId" = ${watched.id} AND ${Prisma.raw(IS_LIVE)}
      RETURNING id`;
    for (const { id } of live) {
      const verdicts = judgement?.verdicts.get(id);
      if (verdicts) await recordVerdicts(tx, id, verdicts, at);
    }
    await markChanged(tx, ...live.map(({ id }) => id));
  });
}

/** Saves why a look failed, unless that is old news and nobody is waiting. The look stays owed. */
export async function saveTrouble(watched: Watched, trouble: Trouble): Promise<void> {
  const { askedAt, lookedAt, failingSince, loadedAt: at } = watched;
  const awaited = askedAt && (!lookedAt || askedAt >= lookedAt);
  if (!awaited && isDeepStrictEqual(storable(trouble), watched.trouble)) return;
  await saveLook(watched, { at, answers: false, learned: { trouble, failingSince: failingSince ?? at } });
}
