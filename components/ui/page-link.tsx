'use client';

import Link, { useLinkStatus } from 'next/link';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** A line along the top of the window, which shows only if the page is slow to come. */
function Waiting(): ReactNode {
  if (!useLinkStatus().pending) return null;
  return createPortal(
    <div
      role="progressbar"
      aria-label="Loading the page"
      className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left bg-accent transition-transform delay-150 duration-[3s] ease-out starting:scale-x-0"
    />,
    document.body,
  );
}

/** A link that fetches nothing until it is followed: a room's browsers would otherwise each ask for every lesson. */
export function PageLink({ children, ...props }: ComponentProps<typeof Link>): ReactElement {
  return (
    <Link prefetch={false} {...props}>
      {children}
      <Waiting />
    </Link>
  );
}
