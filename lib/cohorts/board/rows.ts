import type { VerdictState } from '@/lib/checks/types';
import { ms, select } from '@/lib/db/client';
import { lessonsSetAside } from '@/lib/progress/set-aside';
import { isDone } from '@/lib/progress/standing';
import { criteriaOf } from '@/lib/workshops/criteria';
import type { Criterion, Workshop } from '@/lib/workshops/schema';
import { CELL, type Cell, type Hand, type Miss, type Row } from './types';

/** As little of a Progress row as a board needs, since a large cohort has 200,000 of them. */
type Saved = [
  criterionId: string,
  state: VerdictState,
  earned: 1 | null,
  override: boolean | null,
  firstAnswer: string | null,
  miss: Omit<Miss, 'criterionId'> | null,
];

interface Found extends Pick<Row, 'id' | 'name' | 'login' | 'joinedAt' | 'activeAt'> {
  current: true | null;
  lessonId: string | null;
  setAside: string[];
  features: Record<string, boolean>;
  repository: Row['repository'] | null;
  hand: Hand | null;
  progress: Saved[] | null;
}

/** Without either, the whole cohort. */
interface Which {
  ids?: string[];
  since?: Date | null;
}

const FIND = `
    SELECT e.id, e."displayName" AS name, person.login, e.current, e."lessonId", e."setAside", e.features,
      ${ms('e."joinedAt"')} AS "joinedAt", ${ms('e."activeAt"')} AS "activeAt",
      (SELECT json_strip_nulls(json_build_object('githubId', r."githubId", 'fullName', r."fullName",
          'pushed', r."pushedAt" IS NOT NULL, 'trouble', r.trouble ->> 'kind'))
        FROM "Repository" r WHERE r.id = e."repositoryId") AS repository,
      (SELECT json_build_object('id', h.id, 'note', h.note, 'seat', h.seat, 'raisedAt', ${ms('h."raisedAt"')},
          'claimedById', h."claimedById", 'claimedBy', h."claimedBy", 'reply', h.reply)
        FROM "HelpRequest" h WHERE h."enrollmentId" = e.id AND h."resolvedAt" IS NULL) AS hand,
      (SELECT json_agg(json_build_array(p."criterionId", p.state, CASE WHEN p."earnedAt" IS NOT NULL THEN 1 END,
          p.override -> 'passed', p."firstAnswer",
          CASE WHEN p.state = 'failed' AND p.verdict ? 'message' THEN json_build_object(
            'rule', coalesce(p.verdict #>> '{cause,rule}', p."criterionId"),
            'title', coalesce(p.verdict #>> '{cause,title}', p.verdict ->> 'message'),
            'fix', CASE WHEN p.verdict ? 'cause' THEN (p.verdict ->> 'message') || ' ' ELSE '' END || (p.verdict ->> 'fix'),
            'since', ${ms('p."missSince"')}, 'pushes', p."missCount") END))
        FROM "Progress" p
        WHERE p."enrollmentId" = e.id AND (p.state <> 'todo' OR p."earnedAt" IS NOT NULL OR p.override IS NOT NULL)
      ) AS progress
    FROM "Enrollment" e JOIN "Person" person ON person.id = e."personId"`;
/** No index serves IS NOT DISTINCT FROM, so Postgres goes by the ids and not through the whole cohort. */
const FIND_THESE = `${FIND} WHERE e.id = ANY($2) AND e."cohortId" IS NOT DISTINCT FROM $1`;
const FIND_SINCE = `${FIND} WHERE e."cohortId" = $1 AND e."changedAt" >= $2`;

function cellOf([, state, earnedAt, passed]: Saved): Cell {
  const done = isDone({ earnedAt, override: passed === null ? null : { passed } });
  if (passed !== null) return done ? CELL.overriddenDone : CELL.overriddenUndone;
  if (!done) return CELL[state];
  return state === 'failed' || state === 'todo' ? CELL.lapsed : CELL.passed;
}

function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

function rowOf(workshop: Workshop, criteria: Criterion[], found: Found): Row {
  const { id, name, login, joinedAt, activeAt, features } = found;
  const progress = new Map(found.progress?.map((saved) => [saved[0], saved]));
  const misses: Miss[] = [];
  const wrongAnswers: Record<string, number> = {};
  const cells = criteria.map((criterion) => {
    const saved = progress.get(criterion.id);
    if (!saved) return CELL.todo;
    const [criterionId, , , , firstAnswer, miss] = saved;
    const cell = cellOf(saved);
    if (miss && cell === CELL.failed) misses.push({ criterionId, ...miss });
    const options = criterion.kind === 'quiz' ? criterion.options : [];
    const wrong = options.findIndex(({ text, correct }) => text === firstAnswer && !correct);
    if (wrong >= 0) wrongAnswers[criterionId] = wrong;
    return cell;
  });
  return {
    id,
    name,
    login,
    cells: cells.join(''),
    joinedAt,
    activeAt,
    lessonId: found.lessonId ?? undefined,
    repository: found.repository ?? undefined,
    setAside: unlessEmpty(lessonsSetAside(workshop, found)),
    blocked: unlessEmpty(Object.keys(features).filter((feature) => features[feature] === false)),
    misses: unlessEmpty(misses),
    wrongAnswers: unlessEmpty(wrongAnswers),
    hand: found.hand ?? undefined,
    left: found.current ? undefined : true,
  };
}

/** The caller has checked who is asking. */
export async function readRows(cohortId: string, workshop: Workshop, { ids, since }: Which): Promise<Row[]> {
  const criteria = criteriaOf(workshop).map(({ criterion }) => criterion);
  const rows = await select<Found>(ids ? FIND_THESE : FIND_SINCE, cohortId, ids ?? since ?? new Date(0));
  return rows.map((found) => rowOf(workshop, criteria, found));
}
