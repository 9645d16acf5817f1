import type { NextRequest } from 'next/server';
import type { z } from 'zod';
import { type Viewer, viewerFrom } from '@/lib/auth/viewer';
import { log } from '@/lib/log';
import { isRefusal, Refusal } from '@/lib/refusal';
import { settings } from '@/lib/settings';
import { readJson } from './body';

interface Options<Body> {
  body?: z.ZodType<Body>;
  maxBytes?: number;
}

interface Call<Body, Who> {
  viewer: Who;
  body: Body;
  request: NextRequest;
  /** A segment of the address, such as `workshop` for `[workshop]`. */
  param(name: string): string;
}

type Handler = (request: NextRequest, context: { params: Promise<Record<string, string>> }) => Promise<Response>;

/** With its length, or Next would compress even the smallest. */
function reply(value: unknown, status = 200): Response {
  const body = JSON.stringify(value);
  const length = String(Buffer.byteLength(body));
  const headers = { 'content-type': 'application/json', 'content-length': length, 'cache-control': 'no-store' };
  return new Response(body, { status, headers });
}

/** Browsers name the origin of every request that changes something. Other programs carry nobody's cookies. */
function refuseCrossSite({ method, headers }: NextRequest): void {
  const origin = headers.get('origin');
  if (method === 'GET' || origin === null || origin === settings().url) return;
  if (headers.get('sec-fetch-site') === 'same-origin') return;
  throw new Refusal(`This request came from another site. Open Forklab at ${settings().url}.`, 403);
}

function failure(error: unknown, { method, nextUrl }: NextRequest): Response {
  if (isRefusal(error)) return reply({ error: error.message, url: error.url }, error.status);
  log.error({ err: error, method, path: nextUrl.pathname }, 'request failed');
  const message = 'Forklab could not do that just now. Nothing was lost: try again in a moment.';
  return reply({ error: message }, 500);
}

function handler<Body, Who>(
  admit: (viewer: Viewer | null) => Who,
  options: Options<Body>,
  handle: (call: Call<Body, Who>) => Promise<unknown>,
): Handler {
  return async (request, context) => {
    try {
      refuseCrossSite(request);
      const viewer = admit(await viewerFrom(request.cookies));
      const params = await context.params;
      const body = options.body ? await readJson(request, options.body, options.maxBytes) : (undefined as Body);
      const param = (name: string): string => params[name]?.replaceAll('\0', '') ?? '';
      const result = await handle({ viewer, body, request, param });
      return result instanceof Response ? result : reply(result ?? {});
    } catch (error) {
      return failure(error, request);
    }
  };
}

function signedIn(viewer: Viewer | null): Viewer {
  if (!viewer) throw new Refusal('You are signed out. Sign in with GitHub, then try again.', 401);
  return viewer;
}

/** A route for signed-in people. What `handle` returns is sent as JSON, and a Refusal as `{ error }`. */
export function route<Body = undefined>(
  options: Options<Body>,
  handle: (call: Call<Body, Viewer>) => Promise<unknown>,
): Handler {
  return handler(signedIn, options, handle);
}

/** A route that strangers may call too. */
export function openRoute<Body = undefined>(
  options: Options<Body>,
  handle: (call: Call<Body, Viewer | null>) => Promise<unknown>,
): Handler {
  return handler((viewer) => viewer, options, handle);
}
