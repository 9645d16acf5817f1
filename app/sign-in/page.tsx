import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { SignInButton } from '@/components/account/sign-in-button';
import { Failure, Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { onSite } from '@/lib/auth/paths';
import { settings } from '@/lib/settings';

export const metadata: Metadata = { title: 'Sign in' };

const FAILURES = new Map([
  ['Database', 'Forklab could not reach its database. Try again in a moment.'],
  [
    'Limited',
    'GitHub lets one app sign in 2,000 people an hour, and is turning this one away for now. Open your link again later. Lessons, ticks and answers work meanwhile.',
  ],
  ['Callback', 'Sign-in was cancelled on GitHub, or GitHub refused it. Try again, and approve the request there.'],
]);
const OTHER_FAILURE =
  'Sign-in did not finish. Try again in this tab, with cookies allowed. If it fails for everyone, `forklab doctor` says why.';

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function SignIn({ searchParams }: Props): Promise<ReactElement> {
  const { callbackUrl = '/', error } = await searchParams;
  const { mode, url } = settings();
  if (mode === 'folder') redirect('/');
  return (
    <Page
      width="narrow"
      title="Sign in"
      lead="Forklab keeps your progress and judges your fork once it knows who you are."
    >
      <Failure message={error ? (FAILURES.get(String(error)) ?? OTHER_FAILURE) : null} />
      <SignInButton returnTo={onSite(String(callbackUrl), url)} />
      <ul className="list-disc space-y-1.5 pl-5 text-muted text-sm">
        <li>It only reads. It cannot write to your repositories, and installs nothing in them.</li>
        <li>It stores your login, your name, your progress and a few lines around each fault, never whole files.</li>
        <li>You can download all of that, or delete your account, at any time.</li>
      </ul>
      {mode === 'demo' && (
        <Notice tone="accent" title="This is a simulated GitHub">
          <p>
            Its next page lets you enter as an attendee or as the instructor. To be both at once, open the second in a
            private window.
          </p>
        </Notice>
      )}
    </Page>
  );
}
