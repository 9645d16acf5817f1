import type { ReactElement, ReactNode } from 'react';
import { BoardLoader } from '@/components/board/loader';
import { orNotFound, signedInViewer } from '@/lib/auth/page';
import { boardSubject, readBoard } from '@/lib/cohorts/board/feed';

interface Props {
  params: Promise<{ cohort: string }>;
  children: ReactNode;
}

/**
 * The board follows the first page in the same response, so the browser loads its scripts while Postgres is read.
 * One feed then keeps it current for all of the pages.
 */
export default async function CohortLayout({ params, children }: Props): Promise<ReactElement> {
  const { cohort } = await params;
  const viewer = await signedInViewer(`/cohorts/${cohort}`);
  const { name } = (await orNotFound(boardSubject(viewer, cohort))).cohort;
  return (
    <BoardLoader name={name} whole={readBoard(viewer, cohort).then(JSON.stringify)} viewerId={viewer.id}>
      {children}
    </BoardLoader>
  );
}
