'use client';

import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { useEnrollment } from '@/components/progress/enrollment';
import { type Completion, completionOf } from '@/lib/progress/completion';
import type { Agenda, AgendaLesson } from '@/lib/workshops/agenda';

export interface MyLesson extends AgendaLesson {
  number: number;
  completion: Completion;
  /** How many of its verified criteria are pushed and wrong, bonuses included. */
  toMend: number;
  /** Why it does not count for this reader. */
  skipped?: 'Left out' | 'Set aside';
}

interface MyAgenda extends Agenda {
  lessons: MyLesson[];
  completion: Completion;
}

const AgendaContext = createContext<MyAgenda | null>(null);

/** The workshop's lessons as they stand for the reader. */
export function useAgenda(): MyAgenda {
  const agenda = use(AgendaContext);
  if (!agenda) throw new Error('useAgenda needs an AgendaProvider above it');
  return agenda;
}

export function AgendaProvider({ agenda, children }: { agenda: Agenda; children: ReactNode }): ReactElement {
  const { enrollment, criteria } = useEnrollment();
  const completion = (lessons: AgendaLesson[]): Completion => completionOf(lessons, ({ id }) => criteria[id]);
  function skipped(id: string): MyLesson['skipped'] {
    if (enrollment?.cohort?.leftOutLessons.includes(id)) return 'Left out';
    return enrollment?.setAside.includes(id) ? 'Set aside' : undefined;
  }
  const lessons = agenda.lessons.map((lesson, index) => ({
    ...lesson,
    number: index + 1,
    completion: completion([lesson]),
    toMend: lesson.criteria.filter(
      ({ id, kind }) => kind === 'verified' && criteria[id]?.state === 'failed' && !criteria[id].override,
    ).length,
    skipped: skipped(lesson.id),
  }));
  const counted = lessons.filter((lesson) => !lesson.skipped);
  return <AgendaContext value={{ ...agenda, lessons, completion: completion(counted) }}>{children}</AgendaContext>;
}
