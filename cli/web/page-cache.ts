import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { getWorkshop } from '@/lib/workshops/catalogue';
import { editionOf } from '@/lib/workshops/edition';

type Handle = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Page {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** A workshop's overview, lessons, references and finish page, which are the same for every reader. */
const SHARED_PAGE = /^\/workshops\/([a-z0-9-]+)(?:\/(?!fork(?:\?|$))[a-z0-9-]+)?(?:\?|$)/;

/** What changes only with Forklab itself: the page that a whole room signs in on, and scripts, styles and fonts. */
const FIXED = /^\/(?:sign-in(?:\?|$)|_next\/static\/)/;

/** What Next's router says of the page that it comes from, on which the answer depends. */
const ROUTER_HEADER = /^(rsc|next-url|next-router-[a-z-]+)$/;

/** Nothing else reaches Next, so no reader's cookie or header can shape a page that another is given. */
function headersThatCount({ headers }: IncomingMessage): IncomingMessage['headers'] {
  const kept = Object.entries(headers).filter(([name]) => ROUTER_HEADER.test(name));
  const gzip = /\bgzip\b(?!;q=0(\.0*)?(,|$))/.test(headers['accept-encoding'] ?? '');
  return { ...Object.fromEntries(kept.sort()), 'accept-encoding': gzip ? 'gzip' : 'identity' };
}

/** Undefined for a request whose answer is not the same for everyone. */
function editionAskedFor({ method, url = '' }: IncomingMessage): string | undefined {
  if (method !== 'GET') return undefined;
  if (FIXED.test(url)) return 'fixed';
  const id = SHARED_PAGE.exec(url)?.[1];
  const workshop = id && getWorkshop(id);
  return workshop ? editionOf(workshop) : undefined;
}

/** Resolves with all that is written to the response, if it ends as a 200. */
function record(response: ServerResponse): Promise<Page | undefined> {
  const chunks: Buffer[] = [];
  const add = (chunk: unknown): unknown =>
    (typeof chunk === 'string' || chunk instanceof Uint8Array) && chunks.push(Buffer.from(chunk));
  const { write, end } = response;
  return new Promise((resolve) => {
    response.once('close', () => resolve(undefined));
    response.write = (...args: unknown[]) => {
      add(args[0]);
      Reflect.apply(write, response, args);
      // Others wait for this page, so one slow reader must not hold it back.
      return true;
    };
    response.end = (...args: unknown[]) => {
      add(args[0]);
      const body = Buffer.concat(chunks);
      const headers = { ...response.getHeaders(), 'content-length': body.length };
      resolve(response.statusCode === 200 ? { headers, body } : undefined);
      return Reflect.apply(end, response, args);
    };
  });
}

/**
 * Keeps each shared page and built file as Next sent it, already compressed, until its workshop is edited.
 * When a room turns to the next lesson, Next renders it once.
 */
export function withPageCache(handle: Handle): Handle {
  const pages = new LRUCache<string, Page>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: ({ body }, key) => body.length + key.length,
    // A render that fails midway has already said 200, and must not be served for long.
    ttl: 60_000,
  });
  const rendering = new Map<string, Promise<Page | undefined>>();

  return async (request, response) => {
    const edition = editionAskedFor(request);
    if (!edition) return handle(request, response);
    const headers = headersThatCount(request);
    const key = JSON.stringify([request.url, headers, edition]);
    const page = pages.get(key) ?? (rendering.has(key) ? await rendering.get(key) : undefined);
    if (page) return void response.writeHead(200, page.headers).end(page.body);
    if (response.closed) return;

    const recorded = record(response);
    rendering.set(key, recorded);
    void recorded.then((made) => {
      if (made) pages.set(key, made);
      rendering.delete(key);
    });
    request.headers = { ...headers, host: request.headers.host };
    return handle(request, response);
  };
}
