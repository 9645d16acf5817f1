import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeSampleWorkshop } from '@/test/sample-workshop';
import { temporaryFolder } from '@/test/temporary';
import { withPageCache } from './page-cache';

const content = temporaryFolder();
writeSampleWorkshop(content);
vi.stubEnv('FORKLAB_CONTENT', content);

/** Behind the cache, each page says which render it is and what cookie it saw. `first` is how the first one goes. */
async function serve(first?: 'fails' | 'breaks') {
  let renders = 0;
  const server = createServer(
    withPageCache(async (request, response) => {
      const render = ++renders;
      if (render === 1 && first === 'fails') response.statusCode = 500;
      response.write(`render ${render}`);
      await sleep(20);
      if (render === 1 && first === 'breaks') response.destroy();
      else response.end(Buffer.from(request.headers.cookie ?? ''));
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/workshops/bread`;
  return async (path: string, headers = {}) => (await fetch(url + path, { headers })).text();
}

test("a room's requests share one render, which sees nobody's cookie, until an edit", async () => {
  const get = await serve();
  const pages = await Promise.all(Array.from({ length: 20 }, (_, index) => get('/dough', { cookie: `who=${index}` })));
  expect(new Set(pages)).toEqual(new Set(['render 1']));
  expect(await get('/dough')).toBe('render 1');
  expect(await get('/dough', { rsc: '1' })).toBe('render 2');
  expect(await get('/dough', { 'accept-encoding': 'gzip;q=0' })).toBe('render 3');
  writeSampleWorkshop(content, { 'lessons/01-dough.mdx': 'Edited.' });
  expect(await get('/dough')).toBe('render 4');
});

test('a built file is compressed once for everyone', async () => {
  const get = await serve();
  expect(await get('/../../_next/static/chunks/a.js', { cookie: 'a=1' })).toBe('render 1');
  expect(await get('/../../_next/static/chunks/a.js')).toBe('render 1');
  expect(await get('/../../_next/static/chunks/b.js')).toBe('render 2');
});

test('My fork is never shared', async () => {
  const get = await serve();
  expect(await get('/fork', { cookie: 'a=1' })).toBe('render 1a=1');
  expect(await get('/fork?_rsc=1', { cookie: 'a=2' })).toBe('render 2a=2');
});

test.each(['fails', 'breaks'] as const)('a render that %s is given to nobody else', async (first) => {
  const get = await serve(first);
  const pages = await Promise.allSettled([get('/dough'), get('/dough')]);
  expect(pages).toContainEqual({ status: 'fulfilled', value: 'render 2' });
  expect(await get('/dough')).toBe('render 2');
});
