import type { Criterion } from '@/lib/workshops/schema';

interface CountedLesson {
  id: string;
  criteria: Pick<Criterion, 'id' | 'kind' | 'bonus'>[];
}

export interface Tally {
  done: number;
  total: number;
}

/** `done` and `total` count the required criteria. */
export interface Completion extends Tally {
  finished: boolean;
  /** The required criteria again, by how they are earned. */
  kinds: Record<Criterion['kind'], Tally>;
  bonus: Tally;
}

/**
 * How far someone is through these lessons. Leave out those that are set aside or that their cohort skips.
 * Runs in the browser too.
 */
export function completionOf<Lesson extends CountedLesson>(
  lessons: Lesson[],
  progressOf: (criterion: Lesson['criteria'][number]) => { done: boolean; excused?: boolean } | undefined,
): Completion {
  const none = (): Tally => ({ done: 0, total: 0 });
  const bonus = none();
  const kinds = { verified: none(), quiz: none(), self: none() };
  for (const { criteria } of lessons) {
    for (const criterion of criteria) {
      const progress = progressOf(criterion);
      if (progress?.excused) continue;
      const tally = criterion.bonus ? bonus : kinds[criterion.kind];
      tally.total += 1;
      if (progress?.done) tally.done += 1;
    }
  }
  const done = kinds.verified.done + kinds.quiz.done + kinds.self.done;
  const total = kinds.verified.total + kinds.quiz.total + kinds.self.total;
  return { done, total, finished: total > 0 && done === total, kinds, bonus };
}
