import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Header } from '@/components/shell/header';
import { SessionProvider, type Site } from '@/components/shell/session';
import { settings } from '@/lib/settings';
import './globals.css';

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#4740cf"/><path d="M10 9v3l6 6 6-6V9M16 18v6" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>';

export const metadata: Metadata = {
  title: { default: 'Forklab', template: '%s · Forklab' },
  description: 'Workshop labs that you do in your own fork, with a verdict on every push.',
  // A file would be asked for again with every page turn.
  icons: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
};

function site(): Site {
  // Only Next's own error pages are rendered by the build, which has no settings.
  if (process.env.NEXT_PHASE === 'phase-production-build') return { mode: 'github', githubUrl: '' };
  return { mode: settings().mode, githubUrl: settings().github.url };
}

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="flex min-h-dvh flex-col">
        <SessionProvider site={site()}>
          <Header />
          {children}
        </SessionProvider>
      </body>
    </html>
  );
}
