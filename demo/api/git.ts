import { LRUCache } from 'lru-cache';
import { MODES, type Objects } from '../git/objects';
import { entryAt, type Located, walk } from '../git/trees';
import { commitAt } from '../hub/hub';
import type { Repo } from '../hub/state';
import { apiUrlOf, nodeId } from './json/repositories';
import { type Call, json, notFound, problem, type Reply, raw, versioned, wantsRaw } from './reply';

function refJson(url: string, [branch, sha]: [string, string]): object {
  return {
    ref: `refs/heads/${branch}`,
    node_id: nodeId('REF', branch),
    url: `${url}/git/refs/heads/${encodeURI(branch)}`,
    object: { sha, type: 'commit', url: `${url}/git/commits/${sha}` },
  };
}

export function sortedBranches(repo: Repo): [string, string][] {
  return [...repo.branches].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Never paged, whatever `per_page` says. */
export function matchingRefs({ hub, params }: Call, repo: Repo): Reply {
  const url = apiUrlOf(hub, repo);
  const matching = sortedBranches(repo).filter(([branch]) => `heads/${branch}`.startsWith(params.rest ?? ''));
  return versioned(`${url} ${matching}`, () => JSON.stringify(matching.map((ref) => refJson(url, ref))));
}

export function ref({ hub, params }: Call, repo: Repo): Reply {
  const found = [...repo.branches].find(([branch]) => `heads/${branch}` === params.rest);
  return found ? json(refJson(apiUrlOf(hub, repo), found)) : notFound();
}

/** A tree's id fixes its listing, so every fork that holds it shares one. */
const listings = new LRUCache<string, string>({ maxSize: 16_000_000, sizeCalculation: (text) => text.length });

function listing(objects: Objects, sha: string, limit: number | null): string {
  const key = `${sha} ${limit}`;
  const cached = listings.get(key);
  if (cached) return cached;
  const all: Located[] =
    limit === null
      ? (objects.trees.get(sha) ?? []).map((entry) => ({ ...entry, path: entry.name }))
      : [...walk(objects, sha)];
  const entries = all.slice(0, limit ?? Infinity).map(({ path, mode, sha }) => {
    const type = mode === MODES.folder ? 'tree' : mode === MODES.submodule ? 'commit' : 'blob';
    return { path, mode, type, sha, size: objects.blobs.get(sha)?.length };
  });
  const text = `"tree":${JSON.stringify(entries)},"truncated":${entries.length < all.length}`;
  listings.set(key, text);
  return text;
}

/** Takes a tree, a commit, a branch or `<branch>:<folder>`. Any value of `recursive` recurses. */
export function tree({ hub, params, url }: Call, repo: Repo): Reply {
  const [name = '', folder] = (params.rest ?? '').split(':');
  const commit = commitAt(repo, name);
  const sha = entryAt(repo.objects, commit?.tree ?? name, folder ?? '')?.sha ?? '';
  if (!repo.objects.trees.has(sha)) return notFound();
  const limit = url.searchParams.has('recursive') ? repo.treeLimit : null;
  // Asked for a commit, GitHub answers with the commit's id and not the tree's.
  const shown = commit && !folder ? commit.sha : sha;
  const address = JSON.stringify(`${apiUrlOf(hub, repo)}/git/trees/${shown}`);
  return versioned(
    `${shown} ${limit}`,
    () => `{"sha":"${shown}","url":${address},${listing(repo.objects, sha, limit)}}`,
  );
}

/** In lines of 60 characters, as GitHub sends it. */
export function base64Lines(bytes: Buffer, lineEnd = '\n'): string {
  const text = bytes.toString('base64');
  let lines = '';
  for (let at = 0; at < text.length; at += 60) lines += text.slice(at, at + 60) + lineEnd;
  return lines;
}

export function blob(call: Call, repo: Repo): Reply {
  const sha = call.params.sha ?? '';
  if (!/^[\da-f]{40}$/.test(sha)) return problem(422, 'The sha parameter must be exactly 40 characters of [0-9a-f].');
  const bytes = repo.objects.blobs.get(sha);
  if (!bytes) return notFound();
  if (wantsRaw(call)) return raw(bytes);
  const about = {
    sha,
    node_id: nodeId('B', sha),
    size: bytes.length,
    url: `${apiUrlOf(call.hub, repo)}/git/blobs/${sha}`,
  };
  // Written straight to bytes: while the stand-in is busy with one person's large files, it answers nobody else.
  const opening = JSON.stringify({ ...about, encoding: 'base64' }).slice(0, -1);
  return versioned(sha, () => Buffer.from(`${opening},"content":"${base64Lines(bytes, '\\n')}"}`));
}
