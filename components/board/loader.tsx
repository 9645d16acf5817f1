'use client';

import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Page } from '@/components/ui/page';
import type { BoardUpdate } from '@/lib/cohorts/board/types';
import { BoardProvider } from './live-board';

interface Props {
  name: string;
  /** A BoardUpdate as JSON, which crosses to the browser much faster than thousands of objects would. */
  whole: Promise<string>;
  viewerId: string;
  children: ReactNode;
}

/** Waits without Suspense, which would draw the board on the server too and hold it back for 300 ms. */
export function BoardLoader({ name, whole, viewerId, children }: Props): ReactElement {
  const [first, setFirst] = useState<BoardUpdate>();
  useEffect(() => {
    whole.then(
      (text) => setFirst((before) => before ?? JSON.parse(text)),
      // Thrown while drawing, it reaches the error page.
      (error) =>
        setFirst(() => {
          throw error;
        }),
    );
  }, [whole]);
  if (!first) return <Page title={name} lead={<span role="status">Loading the board…</span>} />;
  return (
    <BoardProvider first={first} viewerId={viewerId}>
      {children}
    </BoardProvider>
  );
}
