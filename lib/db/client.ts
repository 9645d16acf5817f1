import { hash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { log } from '@/lib/log';
import { settings } from '@/lib/settings';
import { singleton } from '@/lib/singleton';
import { type Prisma, PrismaClient } from './generated/client';

export type Transaction = Prisma.TransactionClient;

/**
 * Planning takes Postgres several times as long as running these statements, so a connection plans each once.
 * A plan made for an empty room must suit a full one, so it uses an index wherever there is one.
 * Compiling would take longer than any of them runs.
 */
const PLANNING = 'SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off';
/** A connection's plans go with it, and a room is often quiet for a minute before it acts together. */
const IDLE_MS = 120_000;
/** Prisma writes another statement for each length of a list, and those are not worth keeping. */
const MOST_VALUES_KEPT = 20;

function statementName(sql: string, values: unknown[]): string {
  return values.length > MOST_VALUES_KEPT ? '' : hash('sha1', sql, 'base64');
}

export const pool = singleton('pool', () =>
  new pg.Pool({
    connectionString: settings().databaseUrl,
    max: 10,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: IDLE_MS,
    allowExitOnIdle: true,
    onConnect: (client) => client.query(PLANNING),
  }).on('error', (error) => log.warn({ reason: error.message }, 'lost a database connection')),
);

export const db = singleton(
  'db',
  () =>
    new PrismaClient({
      adapter: new PrismaPg(pool(), { statementNameGenerator: ({ sql, args }) => statementName(sql, args) }),
      transactionOptions: { maxWait: 15_000, timeout: 15_000 },
    }),
);

/** Runs one statement without Prisma, for those that a whole room runs at once or that return thousands of rows. */
export async function select<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]> {
  return (await pool().query<Row>({ name: statementName(text, values), text, values })).rows;
}

/** SQL for a time column as a number of ms. */
export function ms(column: string): string {
  return `round(date_part('epoch', ${column}) * 1000)`;
}
