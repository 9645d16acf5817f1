import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import pLimit from 'p-limit';
import { solution } from '@/demo/room/work';
import { requireWorkshop } from '@/lib/progress/workshop';
import { INSTRUCTIONS, WORKSHOP } from '@/test/samples';
import { isLost, timePush } from '../room/pushes';
import { type Attendee, type Room, WORKSHOP_API } from '../room/setting';
import { percentile, spread } from '../room/statistics';
import { signedInPage } from './page';

const OPENINGS = 5;
/** Chromium takes most of both cores for half a second to set up a new window, even an empty one. */
const WINDOW_READY_MS = 1_500;
const SCROLL = { frames: 300, pxPerFrame: 40 };
/** In each round every attendee's row changes once. The first rounds let the browser compile and settle. */
const ROUNDS = { settling: 2, measured: 8 };

/** The heaviest board: everyone has done every lab, and has one miss. */
async function doTheLabs(room: Room, attendees: Attendee[]): Promise<void> {
  const { [INSTRUCTIONS]: _, ...files } = solution(/./)(requireWorkshop(WORKSHOP));
  await pLimit(16).map(attendees, async (attendee) => {
    room.github.control.push({ repo: attendee.repo, files });
    if (isLost(await timePush(room, attendee, performance.now(), { focus: true }))) {
      throw new Error(`No verdict came:\n${room.forklab.output()}`);
    }
  });
}

/** With an empty cache, and timed from the navigation until its rows are drawn and its stream is live. */
async function open(browser: Browser, room: Room, windowAgeMs: number): Promise<{ page: Page; ms: number }> {
  const page = await signedInPage(browser, room, room.instructor);
  await page.setViewportSize({ width: 1440, height: 900 });
  await sleep(windowAgeMs);
  await page.goto(`/cohorts/${room.cohort.id}`, { waitUntil: 'commit' });
  const usableAt = await page.waitForFunction(
    () =>
      document.querySelectorAll('[role=rowheader]').length > 10 &&
      [...document.querySelectorAll('[role=status]')].some(({ textContent }) => textContent.trim() === 'Live') &&
      performance.now(),
  );
  return { page, ms: Number(await usableAt.jsonValue()) };
}

async function timeOpenings(browser: Browser, room: Room, windowAgeMs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < OPENINGS) {
    const { page, ms } = await open(browser, room, windowAgeMs);
    times.push(ms);
    await page.context().close();
  }
  return times;
}

/** The time between frames while the matrix scrolls. */
async function scroll(page: Page): Promise<number[]> {
  await page.getByRole('grid').scrollIntoViewIfNeeded();
  return page.getByRole('grid').evaluate(async (grid, { frames, pxPerFrame }) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    while (times.length <= frames) {
      grid.scrollTop += pxPerFrame;
      times.push(await new Promise<number>(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  }, SCROLL);
}

/** Everyone opens the next lesson, `rounds` times over. It returns when the board shows them all in the last. */
async function moveOn(page: Page, room: Room, attendees: Attendee[], rounds: number): Promise<void> {
  const lessons = room.plan.lessons.slice(-rounds);
  for (const { id: lessonId } of lessons) {
    await pLimit(8).map(attendees, ({ person }) => person.call('POST', `${WORKSHOP_API}/visit`, { lessonId }));
  }
  const last = page.getByRole('region', { name: 'The room at a glance' }).getByRole('listitem').last();
  await last.getByText(`${attendees.length} here`).waitFor();
}

async function retained(session: CDPSession): Promise<{ mb: number; nodes: number }> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  return { mb: Math.round((usedSize / 2 ** 20) * 10) / 10, nodes };
}

/** How soon a full board is usable, how it scrolls, and what the browser keeps of a long run of changes. */
export async function board(browser: Browser, room: Room, attendees: Attendee[]): Promise<Record<string, number>> {
  await doTheLabs(room, attendees);
  const openings = await timeOpenings(browser, room, WINDOW_READY_MS);
  const inNewWindows = await timeOpenings(browser, room, 0);

  const { page } = await open(browser, room, WINDOW_READY_MS);
  const frames = await scroll(page);
  const session = await page.context().newCDPSession(page);
  await moveOn(page, room, attendees, ROUNDS.settling);
  const before = await retained(session);
  await moveOn(page, room, attendees, ROUNDS.measured);
  const after = await retained(session);
  await page.context().close();
  return {
    boardOpenMs: percentile(openings, 50),
    boardOpenWorstMs: percentile(openings, 100),
    boardOpenInNewWindowMs: percentile(inNewWindows, 50),
    ...spread('boardScrollFrame', frames),
    boardChanges: ROUNDS.measured * attendees.length,
    boardHeapBeforeMb: before.mb,
    boardHeapAfterMb: after.mb,
    boardNodesBefore: before.nodes,
    boardNodesAfter: after.nodes,
  };
}
