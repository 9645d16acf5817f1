import type { Transaction } from '@/lib/db/client';

export const CHANNEL = 'forklab';

export const topics = {
  /** Anything that one person's own pages show. */
  person: (personId: string): string => `person:${personId}`,
  /** A cohort's board. The key is the enrollment that changed. */
  board: (cohortId: string): string => `board:${cohortId}`,
  /** What everyone in a cohort sees: its settings, announcements, lesson and timer. */
  cohort: (cohortId: string): string => `cohort:${cohortId}`,
};

export interface Notice {
  topic: string;
  key?: string;
}

/**
 * SQL that publishes a notice, given SQL for its topic and key. It is a plain string, since Prisma knows a fragment of
 * its own only if it was made in the same bundle as the client.
 */
export function notify(topic: string, key = 'NULL'): string {
  return `pg_notify('${CHANNEL}', json_strip_nulls(json_build_object('topic', ${topic}, 'key', ${key}))::text)`;
}

const PUBLISH = `SELECT ${notify('topic', 'key')} FROM json_to_recordset($1::json) AS notice(topic text, key text)`;

/** Tells every web server, once `tx` commits, that something changed. It carries no data: feeds read the rows. */
export async function publish(tx: Transaction, ...notices: Notice[]): Promise<void> {
  await tx.$executeRawUnsafe(PUBLISH, JSON.stringify(notices));
}
