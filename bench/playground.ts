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

/** All the main thread's work after each key: the editor, the rules, React, layout and paint. */
async function timeKeys(page: Page, keys: string): Promise<{ wall: number[]; cpu: number[] }> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const busy = async (): Promise<number[]> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return ['TaskDuration', 'ThreadTime'].map(
      (wanted) => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? 0),
    );
  };
  const times = { wall: [] as number[], cpu: [] as number[] };
  for (const key of keys) {
    const [wallBefore = 0, cpuBefore = 0] = await busy();
    await page.keyboard.type(key);
    await sleep(80);
    const [wall = 0, cpu = 0] = await busy();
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
    const { wall, cpu } = await timeKeys(page, TYPED);
    await page.getByText('Subagents need').waitFor();
    return {
      ...spread('keystroke', wall),
      ...spread('keystrokeCpu', cpu),
      keystrokes: wall.length,
      lines: LINES,
    };
  } finally {
    await browser.close();
    await forklab.close();
  }
}
