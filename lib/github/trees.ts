import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { isCustomizationPath } from '@/lib/copilot/places/locate';
import { LIMITS } from '@/lib/limits';
import { singleton } from '@/lib/singleton';
import type { Tree } from '@/lib/snapshot';
import type { Client } from './client';
import { listTree } from './listing';
import { json } from './octokit';

const MIB = 1024 * 1024;
/** What one entry of a tree, and one cached file, take beyond their content. */
const ENTRY_BYTES = 250;
const BLOB_BYTES = 1_000;
/** What a request weighs. A look that moved to the other thread after making hundreds would make them all again. */
const REQUEST_BYTES = 8 * 1024;
/** Each file is a request, and all must fit in Forklab's share of the hourly limit. */
const MAX_FILES = LIMITS.filesPerBranch + 200;
const MAX_HELD_BYTES = 2 * LIMITS.branchBytes;
const TOO_MUCH = 'more than Forklab can hold beside the other branches';
const TREES_AT_ONCE = 24;
/** Large files come a few at a time, since the whole room shares the line to GitHub. */
const LARGE_BLOBS = { bytes: 128 * 1024, atOnce: 4 };

interface ReadTree {
  tree: Tree;
  complete: boolean;
  /** Roughly the memory that it takes. */
  bytes: number;
}

/** Which files to load. Equal keys mean equal needs. */
export interface Needs {
  key: string;
  wants(path: string): boolean;
}

export const NO_FILES: Needs = { key: '', wants: () => false };

// Git's ids name content, and each comes from a repository that its reader can see, so everyone shares these.
const blobs = singleton(
  'github.blobs',
  () => new LRUCache<string, Uint8Array>({ maxSize: 32 * MIB, sizeCalculation: ({ length }) => length + BLOB_BYTES }),
);
const trees = singleton(
  'github.trees',
  () => new LRUCache<string, ReadTree>({ maxSize: 96 * MIB, sizeCalculation: ({ bytes }) => bytes + 1 }),
);

const keyOf = (commit: string, needs: Needs): string => `${commit} ${needs.key}`;

/** For a commit that has stopped being a head, so that the cache grows with the room and not with its pushes. */
export function forgetTree(commit: string, needs: Needs): void {
  trees().delete(keyOf(commit, needs));
}

function once<T>(started: Map<string, Promise<T>>, key: string, start: () => Promise<T>): Promise<T> {
  const promise = started.get(key) ?? start();
  started.set(key, promise);
  return promise;
}

/** Reads the trees of one look, asking for nothing twice. */
export class TreeReader {
  private readonly startedBlobs = new Map<string, Promise<Uint8Array>>();
  private readonly startedTrees = new Map<string, Promise<ReadTree | string>>();
  private readonly inTurn = pLimit(TREES_AT_ONCE);
  private readonly largeInTurn = pLimit(LARGE_BLOBS.atOnce);
  private heldBytes = 0;

  /**
   * The `essential` commits are read however much else is held. `weigh` hears how many bytes a tree's files will take
   * before they are asked for, and may throw.
   */
  constructor(
    private readonly client: Client,
    private readonly essential: string[],
    private readonly weigh: (bytes: number) => void,
  ) {}

  /** A commit's tree with the needed files loaded, or else the limit that it is past, in words. */
  read(fullName: string, commit: string, needs: Needs): Promise<ReadTree | string> {
    const key = keyOf(commit, needs);
    return once(this.startedTrees, key, async () => {
      const cached = trees().get(key);
      if (cached) return this.holds(commit, needs, cached.bytes) ? cached : TOO_MUCH;
      const read = await this.inTurn(() =>
        this.holds(commit, needs, 0) ? this.load(fullName, commit, needs) : TOO_MUCH,
      );
      if (typeof read !== 'string') trees().set(key, read);
      return read;
    });
  }

  /** Makes room for a branch, if there is any. A starter's tree always has room. */
  private holds(commit: string, needs: Needs, bytes: number): boolean {
    if (needs === NO_FILES || this.essential.includes(commit)) return true;
    this.heldBytes += bytes;
    return this.heldBytes <= MAX_HELD_BYTES;
  }

  private async load(fullName: string, commit: string, needs: Needs): Promise<ReadTree | string> {
    const { entries, complete } = await listTree(this.client, fullName, commit);
    const wanted = [...entries].filter(([path, { type }]) => type === 'file' && needs.wants(path));
    if (wanted.filter(([path]) => isCustomizationPath(path)).length > LIMITS.filesPerBranch) {
      return `more than ${LIMITS.filesPerBranch} customization files`;
    }
    if (wanted.length > MAX_FILES) return `more than ${MAX_FILES} files that the checks would have to read`;

    const loadable = wanted.map(([, entry]) => entry).filter(({ size = 0 }) => size <= LIMITS.fileBytes);
    const fileBytes = loadable.reduce((sum, { size = 0 }) => sum + size, 0);
    if (fileBytes > LIMITS.branchBytes)
      return `more than ${LIMITS.branchBytes / MIB} MiB in files that the checks read`;
    const bytes = fileBytes + entries.size * ENTRY_BYTES;
    if (!this.holds(commit, needs, bytes)) return TOO_MUCH;
    const unseen = loadable.filter(({ sha = '' }) => !blobs().has(sha) && !this.startedBlobs.has(sha));
    this.weigh(fileBytes + unseen.length * REQUEST_BYTES);
    await Promise.all(
      loadable.map(async (entry) => {
        const load = (): Uint8Array | Promise<Uint8Array> => this.blob(fullName, entry.sha as string);
        entry.bytes = await ((entry.size ?? 0) > LARGE_BLOBS.bytes ? this.largeInTurn(load) : load());
      }),
    );
    return { tree: entries, complete, bytes };
  }

  private blob(fullName: string, sha: string): Uint8Array | Promise<Uint8Array> {
    return (
      blobs().get(sha) ??
      once(this.startedBlobs, sha, async () => {
        const reply = await this.client.get(`/repos/${fullName}/git/blobs/${sha}`);
        // A copy, since a small Buffer keeps the whole of Node's shared pool alive.
        const bytes = new Uint8Array(Buffer.from(json<{ content: string }>(reply).content, 'base64'));
        blobs().set(sha, bytes);
        return bytes;
      })
    );
  }
}
