import type { Hub } from '../hub/hub';
import type { Grant, Repo } from '../hub/state';

/** One request to the API, as a handler sees it. */
export interface Call {
  hub: Hub;
  /** Absent for someone who sent no token. */
  grant: Grant | undefined;
  params: Record<string, string | undefined>;
  url: URL;
  header(name: string): string | undefined;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  /** A function where the body costs something to make and may not be wanted. */
  body: string | Buffer | (() => string | Buffer);
  /** Stands for the body in the ETag, so that a 304 need not make it. */
  version?: string;
}

export type Handler = (call: Call) => Reply;
export type RepoHandler = (call: Call, repo: Repo) => Reply;

export function json(value: unknown, status = 200, headers: Record<string, string> = {}): Reply {
  return { status, headers, body: JSON.stringify(value) };
}

/** JSON that is fixed by `version`, and made only when it has to be sent. */
export function versioned(version: string, body: () => string | Buffer): Reply {
  return { status: 200, headers: {}, body, version };
}

export function raw(bytes: Buffer): Reply {
  return { status: 200, headers: { 'content-type': 'application/vnd.github.raw' }, body: bytes };
}

export function wantsRaw(call: Call): boolean {
  return /vnd\.github(\.v3)?\.raw/.test(call.header('accept') ?? '');
}

export function problem(status: number, message: string, headers: Record<string, string> = {}): Reply {
  return json({ message, documentation_url: 'https://docs.github.com/rest', status: String(status) }, status, headers);
}

export function notFound(): Reply {
  return problem(404, 'Not Found');
}

/** Pages of 30, or up to 100 on request, with GitHub's Link header. */
export function paged<T>(
  { url }: Call,
  items: T[],
  show: (item: T) => unknown,
  wrap = (list: unknown[]): unknown => list,
): Reply {
  const positive = (name: string): number => Math.max(0, Math.trunc(Number(url.searchParams.get(name))) || 0);
  const size = Math.min(positive('per_page') || 30, 100);
  const page = positive('page') || 1;
  const last = Math.ceil(items.length / size);
  const pages = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const link = Object.entries(pages).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target}>; rel="${rel}"`;
  });
  const shown = items.slice((page - 1) * size, page * size).map(show);
  return json(wrap(shown), 200, link.length ? { link: link.join(', ') } : {});
}
