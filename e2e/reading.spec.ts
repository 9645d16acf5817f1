import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Route } from '@playwright/test';
import { writeFileCommand } from '@/lib/commands/write-file';
import { listWorkshops } from '@/lib/workshops/catalogue';
import { criteriaOf } from '@/lib/workshops/criteria';
import { expect, expectAccessible, test } from './fixtures';
import { card, open, ZERO, ZERO_PATH } from './reader';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test('a stranger goes from the catalogue through the lessons, and nothing is fetched ahead', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => request.headers().rsc && fetched.push(new URL(request.url()).pathname));
  await open(page, '/');
  await expectAccessible(page);
  await page.getByRole('link', { name: ZERO.title, exact: true }).click();
  await expect(page.getByText(ZERO.credit as string)).toBeVisible();
  await page.getByRole('link', { name: 'Start the workshop' }).click();
  await expect(card(page, 'setup.pushed')).toContainText('Sign in to have this checked');
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Chat modes');
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  expect(fetched).toEqual([ZERO_PATH, `${ZERO_PATH}/setup`, `${ZERO_PATH}/chat-modes`]);
  expect((await page.goto(`${ZERO_PATH}/no-such-lesson`))?.status()).toBe(404);
});

test('a lesson that is slow to come shows that it is loading', async ({ page }) => {
  await open(page, `${ZERO_PATH}/setup`);
  const held = new Promise<Route>((resolve) => void page.route('**/chat-modes?_rsc=*', resolve));
  await page.getByRole('link', { name: /^Next/ }).click();
  const loading = page.getByRole('progressbar', { name: 'Loading the page' });
  await expect(loading).toBeVisible();
  await (await held).continue();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Chat modes');
  await expect(loading).toBeHidden();
});

test('on a phone the lessons are one press away, and a prompt copies without the clipboard API', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, `${ZERO_PATH}/setup`);
  await page.getByRole('button', { name: /^Lessons/ }).click();
  await expectAccessible(page);
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /Custom instructions/ })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Custom instructions');
  await expect(page.getByRole('dialog')).toBeHidden();

  // As on a server that is reached over plain HTTP.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true }));
  await page.getByRole('button', { name: 'Copy prompt' }).first().click();
  await expect(page.getByRole('status').filter({ hasText: 'Copied' })).toBeVisible();
  await page.evaluate(() => Reflect.deleteProperty(navigator, 'clipboard'));
  await expect(page.locator('pre:visible').first()).toHaveText(await clipboard(page));
});

test('hints open one at a time, then the solution, with a command in the shell that is remembered', async ({
  page,
}) => {
  const path = '.github/copilot-instructions.md';
  const solution = readFileSync(join(ZERO.dir, 'solution', path), 'utf8').trimEnd();
  async function openCommand() {
    await open(page, `${ZERO_PATH}/instructions`);
    const step = page.getByRole('listitem').filter({ has: card(page, 'instructions.project') });
    await step.getByRole('button', { name: 'Show hint 1 of 2' }).click();
    await expect(step.getByText('Hint 2 of 2', { exact: true })).toBeHidden();
    await step.getByRole('button', { name: 'Show hint 2 of 2' }).click();
    await step.getByRole('button', { name: 'Show the solution' }).click();
    await step.getByRole('button', { name: 'Write it with a command' }).click();
    return step;
  }
  const step = await openCommand();
  await step.getByRole('button', { name: `Copy file ${path}` }).click();
  expect(await clipboard(page)).toBe(solution);
  await step.getByRole('tab', { name: 'bash' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(step.getByRole('tab', { name: 'PowerShell' })).toBeFocused();
  await expectAccessible(page);

  await openCommand();
  await step.getByRole('button', { name: `Copy PowerShell command that writes ${path}` }).click();
  expect(await clipboard(page)).toBe(writeFileCommand('powershell', path, solution));
});

test('search opens by keyboard and leads to the heading', async ({ page }) => {
  await open(page, `${ZERO_PATH}/chat-modes`);
  await page.keyboard.press('Control+k');
  const field = page.getByRole('textbox', { name: 'Search' });
  await expect(field).toBeFocused();
  await field.fill('qqqzzz');
  await expect(page.getByText('Nothing found for “qqqzzz”.')).toBeVisible();
  await field.fill('if you cannot fork');
  await expect(page.getByRole('dialog').getByRole('link').first()).toContainText('If you cannot fork');
  await expectAccessible(page);
  await field.press('Enter');
  await expect(page.getByRole('heading', { name: 'If you cannot fork' })).toBeInViewport();
});

test('a printed lesson unfolds the instructor’s notes and drops the controls', async ({ page }) => {
  await open(page, `${ZERO_PATH}/instructions`);
  const point = page.getByText('Talking point:').first();
  const shown = () => point.evaluate((element) => element.checkVisibility());
  expect(await shown()).toBe(false);
  await page.emulateMedia({ media: 'print' });
  expect(await shown()).toBe(true);
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);
});

for (const workshop of listWorkshops()) {
  test(`every page of ${workshop.title} opens, fits a phone, passes axe and gives no answer away`, async ({ page }) => {
    test.slow();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const reasons = criteriaOf(workshop).flatMap(({ criterion }) =>
      criterion.kind === 'quiz' ? criterion.options : [],
    );
    const pages = [...workshop.lessons, ...workshop.references].map(({ id }) => id);
    for (const [index, id] of ['', ...pages, 'finish'].entries()) {
      await page.setViewportSize({ width: 1440, height: 900 });
      await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
      await open(page, `/workshops/${workshop.id}${id && `/${id}`}`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByText(/^This (lesson|page) (cannot|could not) be shown$/)).toBeHidden();
      const criteria = workshop.lessons.find((lesson) => lesson.id === id)?.criteria ?? [];
      for (const criterion of criteria) await expect(page.locator(`[role=group][id="${criterion.id}"]`)).toBeVisible();
      const html = await page.content();
      expect(
        reasons.filter(({ reason }) => html.includes(reason)),
        id,
      ).toEqual([]);
      await page.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
      await expectAccessible(page);
      await page.setViewportSize({ width: 390, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBeLessThanOrEqual(390);
    }
    expect(errors).toEqual([]);
  });
}
