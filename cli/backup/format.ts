import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, renameSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import split from 'split2';
import { z } from 'zod';
import { demoStateFile, savedFile, secretFiles } from '@/cli/start/data-folder';
import { batchSchema } from '@/lib/db/dump';
import { Refusal } from '@/lib/refusal';
import { type Mode, modeSchema } from '@/lib/settings';

/** What each way of starting keeps beside its database. Those for GitHub are secrets, saved only when asked. */
export const filesOf: Record<Mode, string[]> = {
  github: [secretFiles.github, savedFile],
  demo: [secretFiles.demo, demoStateFile],
  folder: [],
};

const entrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('database'),
    mode: modeSchema,
    migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
    /** Tells whether a key is the one that encrypted the tokens, without giving it away. */
    keyPrint: z.string().optional(),
    files: z.partialRecord(z.enum(Object.values(filesOf).flat()), z.base64()),
  }),
  batchSchema.extend({ type: z.literal('rows'), mode: modeSchema }),
]);

export type Entry = z.infer<typeof entrySchema>;
export type DatabaseEntry = Extract<Entry, { type: 'database' }>;

const opening = '{"forklab":"backup","format":1}';
const closing = '{"type":"end"}';

/** A line can be megabytes long, and `split` searches all of it again for each chunk. */
const CHUNK_BYTES = 4 * 1024 * 1024;

/** A backup is gzipped JSON, an entry a line. It appears whole or not at all. */
export async function writeEntries(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${opening}\n`;
    for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
    yield `${closing}\n`;
  }
  const draft = `${path}.${randomUUID()}`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Read it to the end before trusting any entry: gzip's checksum comes last. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  const lines = split();
  // A failure also reaches the loop below, through `lines`.
  pipeline(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES }), lines).catch(() => {});
  let last: string | undefined;
  try {
    for await (const line of lines) {
      if (last === undefined && line !== opening) throw new Error('it does not begin as one of this version does');
      if (last !== undefined && line !== closing) yield entrySchema.parse(JSON.parse(line));
      last = line;
    }
    if (last !== closing) throw new Error('its end is missing');
  } catch (error) {
    const reason =
      error instanceof z.ZodError || error instanceof SyntaxError ? 'a line is garbled' : (error as Error).message;
    throw new Refusal(`${path} is damaged, or is no Forklab backup: ${reason}. Nothing was changed.`);
  }
}
