import { decode } from 'next-auth/jwt';
import { db, select } from '@/lib/db/client';
import { Refusal } from '@/lib/refusal';
import { settings } from '@/lib/settings';

/** The person who is asking. Every use case takes one and decides what they may do. */
export interface Viewer {
  id: string;
  login: string;
  name: string | null;
  instructor: boolean;
}

interface Cookies {
  get(name: string): { value: string } | undefined;
}

const VIEWER = 'SELECT id, login, name, instructor FROM "Person" WHERE id = $1';

/** The one learner of `forklab start <dir>`. GitHub gives nobody the id 0. */
const LEARNER = { id: '0', login: 'you' };

export function usesSecureCookies(): boolean {
  return settings().url.startsWith('https:');
}

async function personIdIn(cookies: Cookies): Promise<string | undefined> {
  const token = cookies.get(`${usesSecureCookies() ? '__Secure-' : ''}next-auth.session-token`)?.value;
  // A cookie that has expired, or was made under another secret, is simply no session.
  const session = await decode({ token, secret: settings().secret }).catch(() => null);
  return session?.sub;
}

export async function viewerFrom(cookies: Cookies): Promise<Viewer | null> {
  if (settings().mode === 'folder') {
    await db().person.createMany({ data: LEARNER, skipDuplicates: true });
    return { ...LEARNER, name: null, instructor: false };
  }
  const id = await personIdIn(cookies);
  const [viewer = null] = id ? await select<Viewer>(VIEWER, id) : [];
  return viewer;
}

export function requireInstructor(viewer: Viewer): void {
  if (!viewer.instructor) throw new Refusal('Only an instructor can do this. Ask one to invite you.', 403);
}
