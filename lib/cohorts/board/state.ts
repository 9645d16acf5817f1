import { type Completion, completionOf, type Tally } from '@/lib/progress/completion';
import {
  type BoardUpdate,
  CELL,
  type Cell,
  type Head,
  type Miss,
  type Plan,
  type PlanCriterion,
  type PlanLesson,
  type Row,
} from './types';

/** One attendee in one lesson. `done` and `total` count its required criteria. */
export interface LessonStanding extends Tally {
  failing: boolean;
  /** Whether every required verified criterion is done. */
  built: boolean;
}

/** A row, with what follows from it. That is worked out once, when the row arrives. */
export interface Attendee extends Row {
  completion: Completion;
  /** The lessons that count for them: on the agenda, and not set aside. */
  lessons: Map<string, LessonStanding>;
  /** Those in lessons that count, the longest-standing first. */
  misses: (Miss & { criterion: PlanCriterion })[];
}

export interface Board {
  version: string;
  /** When it was last read whole, by the server's clock. */
  readAt: number;
  plan: Plan;
  head: Head;
  /** The plan's lessons, less those left out. */
  agenda: PlanLesson[];
  attendees: ReadonlyMap<string, Attendee>;
  /** Set when changes cannot bring it up to date, so that the whole board must be read again. */
  stale: boolean;
}

export function cellOf({ cells }: Pick<Row, 'cells'>, { index }: { index: number }): Cell {
  return (cells[index] ?? CELL.todo) as Cell;
}

export function isEarned(cell: Cell): boolean {
  return cell === CELL.passed || cell === CELL.lapsed;
}

export function countsAsDone(cell: Cell): boolean {
  return isEarned(cell) || cell === CELL.overriddenDone;
}

/** How far a row is through the lessons that count for it, where `counts` says which cells are done. */
export function completionBy(row: Row, agenda: PlanLesson[], counts: (cell: Cell) => boolean): Completion {
  const lessons = agenda.filter(({ id }) => !row.setAside?.includes(id));
  return completionOf(lessons, (criterion) => ({ done: counts(cellOf(row, criterion)) }));
}

function attendeeOf(row: Row, agenda: PlanLesson[], head: Head): Attendee {
  const counted = agenda.filter(({ id }) => !row.setAside?.includes(id));
  const lessons = counted.map((lesson): [string, LessonStanding] => {
    const { done, total, kinds } = completionBy(row, [lesson], countsAsDone);
    const failing = lesson.criteria.some(
      (it) => it.kind === 'verified' && !it.bonus && cellOf(row, it) === CELL.failed,
    );
    return [lesson.id, { done, total, failing, built: kinds.verified.done === kinds.verified.total }];
  });
  const misses: Attendee['misses'] = [];
  for (const miss of row.misses ?? []) {
    for (const { criteria } of counted) {
      const criterion = criteria.find(({ id }) => id === miss.criterionId);
      if (criterion) misses.push({ ...miss, criterion });
    }
  }
  return {
    ...row,
    // Once a cohort has ended, everyone leaves it, and their hands with them.
    ...(head.endedAt && { left: undefined }),
    ...((head.endedAt || row.left) && { hand: undefined }),
    completion: completionBy(row, agenda, countsAsDone),
    lessons: new Map(lessons),
    misses: misses.sort((a, b) => a.since - b.since),
  };
}

/** Attendees who have not changed stay the same objects, so that their rows are not drawn again. */
export function applyUpdate(before: Board, update: BoardUpdate): Board {
  if (update.plan) return boardFrom(update);
  const head = update.head ?? before.head;
  const countsDifferently =
    head.leftOutLessons.join() !== before.head.leftOutLessons.join() || head.endedAt !== before.head.endedAt;
  if (before.stale || countsDifferently || update.version !== before.version) return { ...before, stale: true };
  const attendees = new Map(before.attendees);
  for (const row of update.rows) attendees.set(row.id, attendeeOf(row, before.agenda, head));
  for (const id of update.removed ?? []) attendees.delete(id);
  return { ...before, head, attendees, stale: attendees.size > (update.size ?? attendees.size) };
}

/** From a message that holds the whole board. */
export function boardFrom({ now, version, plan, head, rows }: BoardUpdate): Board {
  if (!plan || !head) throw new Error('This message holds only changes');
  const agenda = plan.lessons.filter(({ id }) => !head.leftOutLessons.includes(id));
  const attendees = new Map(rows.map((row) => [row.id, attendeeOf(row, agenda, head)]));
  return { version, readAt: now, plan, head, agenda, attendees, stale: false };
}

/** Everyone but those who have gone on to another cohort. */
export function presentIn({ attendees }: Board): Attendee[] {
  return [...attendees.values()].filter(({ left }) => !left);
}

export function hasFinished(standing: LessonStanding | undefined): boolean {
  return standing !== undefined && standing.done === standing.total;
}
