import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '@/scripts/browser.js';
import { startForklab } from '@/test/forklab';
import { spread } from './room/statistics';
import type { Figures } from './run';

const LINES = 500;
const HEADER = ['---', 'description: Reviews a change', "tools: ['read', 'search', 'editFiles']", '---'];
/** It goes in and out of valid YAML, so the findings and the table change as it is typed. */
const TYPED = '\nargument-hint: "[a file] or a folder: either"\nmodel: GPT-5\nagents: [planner]';

interface Answer {
  ms: number;
  shown: string | null;
}

/** Runs in the page. Its listeners on the window are the first and the last to hear of a key. */
function watchAnswers(): Answer {
  const answer: Answer = { ms: 0, shown: null };
  let pressedAt = 0;
  addEventListener('keydown', () => (pressedAt = performance.now()), { capture: true });
  for (const type of ['keydown', 'input']) {
    addEventListener(type, () => {
      document.body.getBoundingClientRect();
      answer.ms = performance.now() - pressedAt;
      answer.shown = document.querySelector('[aria-label=Findings]')?.parentElement?.textContent ?? null;
    });
  }
  return answer;
}

/**
 * For each key, the time until the page is laid out with its findings, and all the main thread's work that follows
 * from it, which adds painting and the next frames.
 */
async function timeKeys(page: Page, keys: string): Promise<Record<'answer' | 'wall' | 'cpu', number[]>> {
  const latest = await page.evaluateHandle(watchAnswers);
  const results = page.locator('div:has(> [aria-label=Findings])');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const busy = async (): Promise<number[]> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return ['TaskDuration', 'ThreadTime'].map(
      (wanted) => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? 0),
    );
  };
  const times = { answer: [] as number[], wall: [] as number[], cpu: [] as number[] };
  for (const key of keys) {
    const [wallBefore = 0, cpuBefore = 0] = await busy();
    await page.keyboard.type(key);
    await sleep(80);
    const [wall = 0, cpu = 0] = await busy();
    const { ms, shown } = await latest.jsonValue();
    if (shown !== (await results.textContent())) throw new Error('The findings changed after the clock had stopped');
    times.answer.push(ms);
    times.wall.push(wall - wallBefore);
    times.cpu.push(cpu - cpuBefore);
  }
  return times;
}

export async function run(): Promise<Figures> {
  const forklab = await startForklab();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${forklab.url}/playground`);
    const body = Array.from(
      { length: LINES - HEADER.length },
      (_, line) => `${line}. Check the token of \`step${line}\`, as [the guide](../guide.md) says.`,
    );
    await page.getByRole('textbox', { name: 'File content' }).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText([...HEADER, ...body].join('\n'));
    await page.getByRole('button', { name: 'Go to line 3' }).first().click();
    await page.keyboard.press('End');
    // Left on that button, the pointer would start its fade whenever the findings move.
    await page.getByLabel('Path in the repository').hover();
    await sleep(1_500);
    const { answer, wall, cpu } = await timeKeys(page, TYPED);
    await page.getByText('Subagents need').waitFor();
    return {
      ...spread('answer', answer),
      ...spread('mainThread', wall),
      ...spread('mainThreadCpu', cpu),
      keystrokes: wall.length,
      lines: LINES,
    };
  } finally {
    await browser.close();
    await forklab.close();
  }
}
