import { chromium } from '@playwright/test';
import { Cluster } from '@/cli/postgres/cluster';
import { freePort } from '@/cli/start/ports';
import { SimulatedPerson } from '@/demo/client/person';
import { signIn } from '@/demo/client/sign-in';
import { type StandIn, startStandIn } from '@/demo/stand-in';
import { seedStarters } from '@/demo/starters';
import { getWorkshop } from '@/lib/workshops/catalogue';
import { solutionFiles } from '@/lib/workshops/files';
import { launchOptions } from '@/scripts/browser.js';
import { runCommand } from '@/test/command';
import { untilHealthy } from '@/test/forklab';
import { INSTRUCTIONS as path, WORKSHOP } from '@/test/samples';
import { temporaryFolder } from '@/test/temporary';
import { expect, test } from './fixtures';
import { nginx, startNginx } from './nginx';

const workshop = getWorkshop(WORKSHOP);
const api = `/api/workshops/${workshop.id}`;
const publicUrl = 'https://labs.example.com';
let gitHub: StandIn;
let cluster: Cluster;

test.beforeAll(async () => {
  const callbackUrls = [publicUrl, 'http://localhost'].map((url) => `${url}/api/auth/callback/github`);
  gitHub = await startStandIn({ app: { callbackUrls } });
  seedStarters(gitHub.control);
  cluster = new Cluster(temporaryFolder());
  await cluster.start();
});

test.afterAll(() => Promise.all([gitHub.close(), cluster.stop()]));

const fork = (owner) => gitHub.control.fork({ from: workshop.starter.repository, owner });

function pushInstructions(owner) {
  const repo = `${owner}/${workshop.starter.repository.split('/')[1]}`;
  gitHub.control.push({ repo, files: { [path]: solutionFiles(workshop).get(path).toString() } });
}

const earned = (view) => Object.values(view?.criteria ?? {}).some((criterion) => criterion.earned?.path === path);

test('sign-in and the event stream work through nginx at a public https address', async ({ ownForklab }) => {
  test.skip(!nginx, 'nginx is not installed');
  const env = { ...gitHub.env, FORKLAB_URL: publicUrl, DATABASE_URL: await cluster.database('proxied') };
  const proxy = await startNginx((await ownForklab({ env })).env.PORT);
  const { args, ...options } = launchOptions();
  const mapped = ['--no-proxy-server', `--host-resolver-rules=MAP labs.example.com 127.0.0.1:${proxy.port}`];
  const browser = await chromium.launch({ ...options, args: [...args, ...mapped] });
  try {
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const response = await page.goto(`${publicUrl}/account`);
    expect(response.headers()).toMatchObject({
      server: expect.stringContaining('nginx'),
      'strict-transport-security': expect.stringContaining('max-age'),
    });
    await page
      .getByRole('main')
      .getByRole('button', { name: /Sign in/ })
      .click();
    await page.getByRole('button', { name: 'Start as a new attendee' }).click();
    await expect(page).toHaveURL(`${publicUrl}/account`);
    const cookies = await page.context().cookies(publicUrl);
    expect(cookies.filter(({ secure, httpOnly }) => !secure || !httpOnly)).toEqual([]);
    expect(cookies.map(({ name }) => name)).toContain('__Secure-next-auth.session-token');

    const login = await page.evaluate(async () => (await (await fetch('/api/me')).json()).viewer.login);
    if (!gitHub.control.findRepository({ repo: `${login}/${workshop.starter.repository.split('/')[1]}` })) fork(login);
    await page.evaluate(async (api) => {
      const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
      for (const action of ['visit', 'repository']) await fetch(`${api}/${action}`, post);
      // The stream alone: a page would hide a buffering proxy by polling.
      await new Promise((resolve) => {
        new EventSource(`${api}/progress`).onmessage = ({ data }) => {
          window.view = JSON.parse(data).data ?? window.view;
          resolve();
        };
      });
    }, api);
    pushInstructions(login);
    await expect.poll(async () => earned(await page.evaluate(() => window.view))).toBe(true);
  } finally {
    await browser.close();
    await proxy.stop();
  }
});

test('machines that share a database sign in through an OAuth App, back up together and report their health', async ({
  ownForklab,
}) => {
  const port = await freePort();
  const app = gitHub.control.putApp({ kind: 'oauth-app', tokenSeconds: null });
  const env = {
    FORKLAB_GITHUB_URL: gitHub.url,
    FORKLAB_GITHUB_CLIENT_ID: app.clientId,
    FORKLAB_GITHUB_CLIENT_SECRET: app.clientSecret,
    FORKLAB_URL: `http://localhost:${port}`,
    FORKLAB_SECRET: 'the same on every machine',
    DATABASE_URL: await cluster.database('shared'),
  };
  const parts = await Promise.all(
    [{ role: 'web', port }, { role: 'web' }, { role: 'watcher' }, { role: 'watcher' }].map((part) =>
      ownForklab({ ...part, env }),
    ),
  );
  const [first, second, ...watchers] = parts;
  await untilHealthy(second.url);

  const ada = await signIn(first.url, 'ada');
  fork('ada');
  await ada.call('POST', `${api}/visit`, {});
  await ada.call('POST', `${api}/repository`, {});
  const views = [];
  const stream = await new SimulatedPerson(second.url, ada.cookies).listen(`${api}/progress`, (view) =>
    views.push(view),
  );
  pushInstructions('ada');
  await expect.poll(() => views.some(earned)).toBe(true);
  stream.close();

  const file = `${temporaryFolder()}/live.backup`;
  const elsewhere = { ...env, FORKLAB_DATA: temporaryFolder() };
  expect(await runCommand(['backup', file], elsewhere)).toMatchObject({ code: 0 });
  expect((await runCommand(['restore', file, '--force'], elsewhere)).output).toContain('Stop it on every machine');

  const health = async () => {
    const response = await fetch(`${first.url}/healthz`);
    return { status: response.status, ...(await response.json()) };
  };
  await Promise.all(watchers.map((watcher) => watcher.stop()));
  await expect.poll(health, { timeout: 30_000 }).toMatchObject({ status: 503, database: true, watcher: false });
  await cluster.stop();
  await expect.poll(health).toMatchObject({ status: 503, database: false });
});
