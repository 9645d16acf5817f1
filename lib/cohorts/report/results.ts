import type { Viewer } from '@/lib/auth/viewer';
import { ms, select } from '@/lib/db/client';
import type { Override } from '@/lib/progress/types';
import { readBoard } from '../board/feed';
import { type Board, boardFrom } from '../board/state';

/** What one attendee did about one criterion. Times are in ms. */
interface Outcome {
  earnedAt: number | null;
  /** Earned before joining, so that its time says nothing about this cohort. */
  carried: boolean;
  commit: string | null;
  firstAnswer: string | null;
  override: Override | null;
}

/** One attendee's time in the cohort. Both lists are in order of time. */
export interface History {
  outcomes: Record<string, Outcome>;
  visits: { lessonId: string; at: number }[];
  misses: { criterionId: string; rule: string; title: string; at: number }[];
}

export interface Results {
  board: Board;
  /** By enrollment id. */
  histories: ReadonlyMap<string, History>;
}

const HISTORIES = `
    SELECT e.id, coalesce(t.visits, '[]') AS visits, coalesce(t.misses, '[]') AS misses,
      (SELECT coalesce(json_object_agg("criterionId", json_build_object('earnedAt', ${ms('"earnedAt"')}, 'carried', carried,
          'commit', "earnedBy" ->> 'commit', 'firstAnswer', "firstAnswer", 'override', override)), '{}')
        FROM "Progress"
        WHERE "enrollmentId" = e.id AND ("earnedAt" IS NOT NULL OR "firstAnswer" IS NOT NULL OR override IS NOT NULL)
      ) AS outcomes
    FROM "Enrollment" e, LATERAL (
      SELECT
        json_agg(json_build_object('lessonId', event ->> 'lessonId', 'at', ${ms('at')}) ORDER BY id)
          FILTER (WHERE event ->> 'type' = 'lesson') AS visits,
        json_agg(json_build_object('criterionId', event ->> 'criterionId', 'at', ${ms('at')},
            'rule', coalesce(event #>> '{verdict,cause,rule}', event ->> 'criterionId'),
            'title', coalesce(event #>> '{verdict,cause,title}', event #>> '{verdict,message}')) ORDER BY id)
          FILTER (WHERE event #>> '{verdict,state}' = 'failed') AS misses
      FROM "TimelineEntry" WHERE "enrollmentId" = e.id
    ) t
    WHERE e."cohortId" = $1`;

export async function readResults(viewer: Viewer, cohortId: string): Promise<Results> {
  const board = boardFrom(await readBoard(viewer, cohortId));
  const rows = await select<History & { id: string }>(HISTORIES, cohortId);
  return { board, histories: new Map(rows.map((history) => [history.id, history])) };
}
