import { db, type Transaction } from '@/lib/db/client';
import { saveToken } from '@/lib/github/tokens';
import type { GitHubUser } from '@/lib/github/users';
import { settings } from '@/lib/settings';
import { requestLook } from '@/lib/watch/request';

async function savePerson(tx: Transaction, { id, login, name }: GitHubUser, instructor?: true): Promise<void> {
  const person = { login, name, instructor };
  await tx.person.upsert({ where: { id }, create: { id, ...person }, update: person, select: { id: true } });
}

/** A login in FORKLAB_INSTRUCTORS makes an instructor once: of the first id that signs in under it. */
export async function recordSignIn(user: GitHubUser, token: Parameters<typeof saveToken>[1]): Promise<void> {
  const login = user.login.toLowerCase();
  if (settings().instructors.some((instructor) => instructor.toLowerCase() === login)) {
    await db().$transaction(async (tx) => {
      const { count } = await tx.claimedLogin.createMany({ data: { login }, skipDuplicates: true });
      await savePerson(tx, user, count > 0 || undefined);
    });
  } else await savePerson(db(), user);
  await saveToken(user.id, token);
  const repositories = await db().repository.findMany({
    where: { personId: user.id, enrollments: { some: { current: true } } },
    select: { id: true },
  });
  // A new token may mend whatever kept Forklab from looking.
  await Promise.all(repositories.map((repository) => requestLook(repository.id, { urgent: true })));
}
