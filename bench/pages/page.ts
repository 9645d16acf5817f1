import type { Browser, Page } from '@playwright/test';
import type { SimulatedPerson } from '@/demo/client/person';
import { shareSession } from '@/e2e/reader';
import type { Room } from '../room/setting';

/** In a browser profile of its own, with nothing cached. */
export async function signedInPage(browser: Browser, room: Room, person: SimulatedPerson): Promise<Page> {
  const page = await (await browser.newContext({ baseURL: room.forklab.url })).newPage();
  await shareSession(page, person);
  return page;
}
