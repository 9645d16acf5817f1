import type { Page } from '@playwright/test';
import { EXAMPLES } from '@/components/playground/examples';
import { expect, expectAccessible, test } from './fixtures';

const editorOf = (page: Page) => page.getByRole('textbox', { name: 'File content' });
const findingsOf = (page: Page) => page.getByRole('list', { name: 'Findings' });

test('a visitor mends an agent and sees it become read-only, and nothing is sent', async ({ page }) => {
  await page.goto('/playground');
  const edit = page.getByRole('row', { name: /^Edit/ }).getByRole('cell');
  await expect(page.locator('.cm-line.cm-error')).toHaveText("tool: ['read', 'search']");
  await expect(edit).toHaveText([/^Yes/, /^Yes/, /^Yes/]);
  await expectAccessible(page);

  const sent: string[] = [];
  page.on('request', (request) => {
    if (!/^data:|\.woff2$|\/api\/me$/.test(request.url())) sent.push(request.url());
  });
  await page.getByRole('button', { name: 'Go to line 3' }).click();
  for (const _ of 'tool') await page.keyboard.press('ArrowRight');
  await page.keyboard.type('s');
  await expect(edit).toHaveText(['No', 'No', 'No']);
  await expect(page.getByRole('status').filter({ hasText: 'Agent' })).toHaveText('Agent: 0 errors, 0 warnings');
  await expect(page.locator('.cm-line.cm-error')).toHaveCount(0);

  await page.keyboard.press('Tab');
  await expect(editorOf(page)).not.toBeFocused();
  await page.getByLabel('Path in the repository').fill('.github\\agent\\reviewer.agent.md');
  await expect(findingsOf(page)).toContainText('Move it to .github/agents/reviewer.agent.md');
  await page.getByLabel('Path in the repository').fill('docs/notes.md');
  await expect(page.getByText('Not one of Copilot’s files')).toBeVisible();
  expect(sent).toEqual([]);
});

test('each example shows its result on a phone in the dark, and choosing one can be undone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/playground');
  await editorOf(page).fill('My own <b>text</b>');
  await page.getByLabel('Example').selectOption(EXAMPLES[1].title);
  await editorOf(page).press('ControlOrMeta+z');
  await expect(editorOf(page)).toHaveText('My own <b>text</b>');

  for (const { title, path } of EXAMPLES) {
    await page.getByLabel('Example').selectOption(title);
    await expect(page.getByLabel('Path in the repository')).toHaveValue(path);
    await expect(findingsOf(page)).toHaveCount(title.endsWith('that work') ? 0 : 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  }
  await page.getByLabel('Example').selectOption(EXAMPLES[0].title);
  await page.getByLabel('Example').selectOption(EXAMPLES[0].title);
  await expect(page.locator('.cm-line.cm-error')).toHaveCount(1);
  await expectAccessible(page);
});

test("a lesson's file opens in the playground with one click, and the editor is fetched only then", async ({
  page,
}) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasEditor = async () => (await Promise.all(scripts)).some((text) => /cm-scroller|header-not-first/.test(text));
  await page.goto('/workshops/zero-to-agents/instructions');
  const open = page
    .getByText('Delete the first line here')
    .locator('+ *')
    .getByRole('button', { name: 'Open in the playground' });
  await open.scrollIntoViewIfNeeded();
  expect(await hasEditor()).toBe(false);

  await open.click();
  await expect(findingsOf(page)).toContainText('A blank line stands above');
  expect(await hasEditor()).toBe(true);
  await expectAccessible(page);
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press('Delete');
  await expect(page.getByRole('list', { name: 'Surfaces' })).toContainText('VS Code: loadsAttached for api/**');

  await page.getByRole('button', { name: 'Back to the lesson’s file' }).click();
  await expect(open).toBeFocused();
});
