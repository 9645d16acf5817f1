import type { BranchSummary, Verdict, VerdictState } from '@/lib/checks/types';
import type { Repository } from '@/lib/db/generated/client';
import { settings } from '@/lib/settings';
import type { Trouble } from '@/lib/watch/trouble';
import { criteriaOf } from '@/lib/workshops/criteria';
import type { Criterion, Workshop } from '@/lib/workshops/schema';
import { isDone } from './standing';
import type { CriterionProgress, Override, RepositoryView } from './types';

/** Prisma gives a Date, and JSON a number of ms. */
type Time = Date | number;

export interface ProgressRow {
  state: string;
  verdict: unknown;
  earnedAt: Time | null;
  earnedBy: unknown;
  answer: string | null;
  override: unknown;
}

export type RepositoryRow = Pick<Repository, 'fullName' | 'defaultBranch' | 'pinnedBranch' | 'branches' | 'trouble'> & {
  lookedAt: Time | null;
};

export function criterionProgress(criterion: Criterion, row: ProgressRow): CriterionProgress {
  const { branch, commit, path, url } = (row.earnedBy ?? {}) as Partial<Verdict>;
  const option = criterion.kind === 'quiz' ? criterion.options.find(({ text }) => text === row.answer) : undefined;
  const done = isDone(row);
  const verdict = (row.verdict as Verdict | null) ?? undefined;
  return {
    done,
    state: row.state as VerdictState,
    verdict,
    earned: row.earnedAt ? { at: new Date(row.earnedAt).toISOString(), branch, commit, path, url } : undefined,
    answer: option && { text: option.text, reason: option.reason },
    override: (row.override as Override | null) ?? undefined,
    excused: (settings().mode === 'folder' && verdict?.needsGitHub && !done) || undefined,
  };
}

/** A removed criterion keeps its row, but is not shown. */
export function criteriaProgress(
  workshop: Workshop,
  rows: (ProgressRow & { criterionId: string })[],
): Record<string, CriterionProgress> {
  const byId = new Map(rows.map((row) => [row.criterionId, row]));
  return Object.fromEntries(
    criteriaOf(workshop).flatMap(({ criterion }) => {
      const row = byId.get(criterion.id);
      return row ? [[criterion.id, criterionProgress(criterion, row)]] : [];
    }),
  );
}

export function branchesOf(repository: Pick<Repository, 'branches'>): BranchSummary[] {
  return repository.branches as unknown as BranchSummary[];
}

export function repositoryView(repository: RepositoryRow): RepositoryView {
  const { folder, github } = settings();
  return {
    fullName: folder ?? repository.fullName,
    url: folder ? null : `${github.url}/${repository.fullName}`,
    defaultBranch: repository.defaultBranch,
    pinnedBranch: repository.pinnedBranch,
    lookedAt: repository.lookedAt ? new Date(repository.lookedAt).toISOString() : null,
    branches: branchesOf(repository).map(({ name, commit }) => ({ name, commit })),
    trouble: repository.trouble as Trouble | null,
  };
}
