import pg from 'pg';
import { z } from 'zod';
import { ownTables } from './tables';

/** Some rows of one table. Each value is in Postgres's text form, which every major version reads. */
export const batchSchema = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
});

export type Batch = z.infer<typeof batchSchema>;

/** Starts the transaction in which `dumpRows` sees every table as of one moment, while others go on writing. */
export async function beginDump(client: pg.Client): Promise<void> {
  await client.query(`begin isolation level repeatable read read only;
    set local datestyle = 'ISO'; set local timezone = 'UTC'; set local extra_float_digits = 3`);
}

export async function* dumpRows(client: pg.Client): AsyncGenerator<Batch> {
  for (const table of await ownTables(client)) {
    const columns = table.columns.map(({ name }) => name);
    const list = columns.map((name) => `${pg.escapeIdentifier(name)}::text`).join(', ');
    await client.query(`declare dump no scroll cursor for select ${list} from ${pg.escapeIdentifier(table.name)}`);
    for (;;) {
      const { rows } = await client.query({ text: 'fetch 250 from dump', rowMode: 'array' });
      if (rows.length === 0) break;
      yield { table: table.name, columns, rows };
    }
    await client.query('close dump');
  }
}
