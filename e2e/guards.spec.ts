import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { signIn } from '@/demo/client/sign-in';
import { projectRoot } from '@/test/command';
import { ask, PRIVATE_NAME, setScene } from '@/test/routes/scene';
import { GUARDS } from '@/test/routes/table';
import { query } from '@/test/rows';
import { WORKSHOP } from '@/test/samples';
import { expect, test } from './fixtures';

const API = `/api/workshops/${WORKSHOP}`;

function routesInApp() {
  const app = join(projectRoot, 'app');
  return readdirSync(app, { recursive: true }).flatMap((file) => {
    const path = `/${dirname(file)}`.replaceAll('\\', '/').replace(/\/(\(\w+\)|\.$)/g, '') || '/';
    if (file.endsWith('page.tsx')) return [`PAGE ${path}`];
    if (!file.endsWith('route.ts')) return [];
    const methods = readFileSync(join(app, file), 'utf8').matchAll(
      /(?:const|function|as) (GET|POST|PUT|PATCH|DELETE)\b/g,
    );
    return [...methods].map(([, method]) => `${method} ${path}`);
  });
}

async function scene(forklab) {
  const instructor = await signIn(forklab.url, 'demo-instructor');
  const cohort = await instructor.call('POST', '/api/cohorts', { workshopId: WORKSHOP, name: 'Guarded' });
  return setScene(instructor, cohort, forklab.env.FORKLAB_GITHUB_URL);
}

test('the table of guards names every route and page', () => {
  expect(Object.keys(GUARDS).sort()).toEqual(routesInApp().sort());
});

test('every route, page and stream admits only those whom the table names, and shows no secret', async ({
  ownForklab,
}) => {
  const forklab = await ownForklab({ env: { FORKLAB_LOG: 'debug' } });
  const { people, params, rivalCohortId } = await scene(forklab);
  const sealed = (await query(forklab.env.DATABASE_URL, 'SELECT access FROM "Token"')).map(({ access }) => access);
  const secrets = [
    ...sealed,
    forklab.env.FORKLAB_SECRET,
    forklab.env.FORKLAB_GITHUB_CLIENT_SECRET,
    forklab.env.DATABASE_URL,
  ];
  const expectNoSecret = (text, where) => {
    expect(text, where).not.toMatch(/\bgh[our]_\w{20}/);
    for (const secret of secrets) expect(text.includes(secret), where).toBe(false);
  };

  for (const [route, { admits, body, status }] of Object.entries(GUARDS)) {
    const admitted = Object.keys(people).filter((who) => admits.includes(who));

    for (const who of Object.keys(people).filter((other) => !admitted.includes(other))) {
      for (const accept of route.startsWith('GET') ? ['*/*', 'text/event-stream'] : ['*/*']) {
        const reply = await ask(people[who], route, params, body, { accept });
        expect(who === 'stranger' ? [307, 401] : [403, 404], `${route} as ${who}`).toContain(reply.status);
        expect(reply.text, `${route} as ${who}`).not.toMatch(/Simulated Ada|Guarded/);
      }
    }
    if (/\[(attendee|hand)\]/.test(route)) {
      const reply = await ask(people.rival, route, { ...params, cohort: rivalCohortId }, body);
      expect([404, 409], `${route} through another cohort`).toContain(reply.status);
    }
    if (!/^(GET|PAGE)|nextauth/.test(route)) {
      const headers = { origin: 'https://elsewhere.example', 'sec-fetch-site': 'cross-site' };
      expect((await ask(people.instructor, route, params, body, headers)).status, `${route} cross-site`).toBe(403);
    }
    for (const who of admitted) {
      const reply = await ask(people[who], route, params, body);
      expect([200, status].flat(), `${route} as ${who}: ${reply.text.slice(0, 200)}`).toContain(reply.status);
      if (!['attendee', 'instructor'].includes(who))
        expect(reply.text, `${route} as ${who}`).not.toContain(PRIVATE_NAME);
      expectNoSecret(reply.text, route);
    }
  }
  expectNoSecret(forklab.output(), 'the log');
});

test('removing someone closes their stream', async ({ ownForklab }) => {
  const forklab = await ownForklab();
  const { people, params } = await scene(forklab);
  const base = `/api/cohorts/${params.cohort}`;
  const helper = await signIn(forklab.url, 'helper');
  const board = await helper.listen(`${base}/board`, () => {});
  await people.instructor.call('DELETE', `${base}/instructors/${params.person}`);
  await test.step('the board ends', () => board.ended, { timeout: 10_000 });

  const views = [];
  const own = await people.attendee.listen(`${API}/progress`, (view) => views.push(view));
  await people.instructor.call('DELETE', `${base}/attendees/${params.attendee}`);
  await expect.poll(() => views.at(-1)?.cohort).toBeNull();
  await people.instructor.call('POST', `${base}/announcements`, { text: 'Not for Ada' });
  await people.attendee.call('DELETE', '/api/me');
  await test.step('their own ends', () => own.ended, { timeout: 10_000 });
  expect(JSON.stringify(views)).not.toContain('Not for Ada');
});

test('sign-in never leads off the site', async ({ page, forklab }) => {
  await page.goto('/sign-in?callbackUrl=//elsewhere.example/');
  await page.getByRole('button', { name: 'Sign in with GitHub' }).click();
  await page.getByRole('button', { name: 'Start as a new attendee' }).click();
  await expect(page).toHaveURL(`${forklab.url}/`);
});

test('past GitHub’s limit on sign-ins, nobody is signed in and the page says why', async ({ page, github }) => {
  const signInAnew = async () => {
    await page.getByRole('button', { name: 'Sign in with GitHub' }).click();
    await page.getByRole('button', { name: 'Start as a new attendee' }).click();
  };
  await page.goto('/sign-in');
  await github.setFaults({ tokenRequestsPerHour: 0 });
  try {
    await signInAnew();
    await expect(page.getByText('2,000 people an hour')).toBeVisible();
    expect(await (await page.request.get('/api/me')).json()).toEqual({ viewer: null });
  } finally {
    await github.clearFaults();
  }
  await signInAnew();
  await expect(page).toHaveURL('/');
  expect((await (await page.request.get('/api/me')).json()).viewer).not.toBeNull();
});

test('the board of a cohort whose workshop is gone is not found', async ({ ownForklab }) => {
  const { url, env } = await ownForklab();
  const instructor = await signIn(url, 'demo-instructor');
  const { id } = await instructor.call('POST', '/api/cohorts', { workshopId: WORKSHOP, name: 'Orphaned' });
  expect((await instructor.fetch(`/cohorts/${id}`)).status).toBe(200);
  await query(env.DATABASE_URL, `UPDATE "Cohort" SET "workshopId" = 'gone'`);
  expect((await instructor.fetch(`/cohorts/${id}`)).status).toBe(404);
});
