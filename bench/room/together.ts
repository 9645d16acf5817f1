import { setTimeout as sleep } from 'node:timers/promises';
import { SimulatedPerson } from '@/demo/client/person';
import { signInPath } from '@/lib/auth/paths';
import { workshopPath } from '@/lib/workshops/paths';
import { WORKSHOP } from '@/test/samples';
import { PATIENCE_MS } from './arrivals';
import { momentOf } from './pushes';
import { type Attendee, type Room, WORKSHOP_API } from './setting';
import { percentile, spread } from './statistics';

const JOIN_MS_EACH = 60;
const RETRY_MS = 2_000;

async function load(person: SimulatedPerson, ...paths: string[]): Promise<void> {
  for (const path of paths) {
    const response = await person.fetch(path);
    await response.arrayBuffer();
    if (response.status >= 400) throw new Error(`${path}: ${response.status}`);
  }
}

/** What a browser asks for between the join link and the first verdicts, less its scripts and styles. */
async function arrive(room: Room): Promise<boolean> {
  const invitation = `/join/${room.cohort.code}`;
  const lessonId = room.plan.lessons[0]?.id;
  const stranger = new SimulatedPerson(room.forklab.url);
  await load(stranger, invitation, signInPath(invitation), '/api/me', '/api/auth/providers');
  const attendee = await room.admit((person) => load(person, invitation, '/api/me'));
  await load(attendee.person, workshopPath(WORKSHOP, lessonId));
  await attendee.person.call('POST', `${WORKSHOP_API}/visit`, { lessonId });
  return (await room.link(attendee)) < PATIENCE_MS;
}

/** At 1,000 a minute, each opens the join link, signs in, joins, links a fork and waits for their first verdicts. */
export async function joinTogether(room: Room, size: number): Promise<Record<string, number>> {
  const start = performance.now();
  let joinLost = 0;
  const times = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const dueAt = momentOf(index, start, size * JOIN_MS_EACH);
      await sleep(dueAt - performance.now());
      if (!(await arrive(room))) joinLost += 1;
      return performance.now() - dueAt;
    }),
  );
  return { ...spread('join', times), joinLost };
}

/** Until the last attendee's page shows a look that began after the instructor pressed. */
export async function checkAll(room: Room, attendees: Attendee[]): Promise<Record<string, number>> {
  const pressedAt = new Date().toISOString();
  const start = performance.now();
  const looked = attendees.map(({ views }) =>
    views.timeUntil((view) => (view?.repository?.lookedAt ?? '') >= pressedAt, start),
  );
  await room.instructor.call('POST', `${room.api}/look`);
  return { checkAllMs: percentile(await Promise.all(looked), 100) };
}

/** Until the last attendee's page shows it. */
export async function announce(room: Room, attendees: Attendee[]): Promise<Record<string, number>> {
  const start = performance.now();
  const heard = attendees.map(({ views }) =>
    views.timeUntil((view) => Boolean(view?.room?.announcements.length), start),
  );
  await room.instructor.call('POST', `${room.api}/announcements`, { text: 'Five more minutes.' });
  return { announceMs: percentile(await Promise.all(heard), 100) };
}

/** As a browser does: it tries again every couple of seconds, each at its own moment. */
async function reconnect(listen: () => Promise<void>, index: number): Promise<void> {
  await sleep(momentOf(index, 0, RETRY_MS));
  for (;;) {
    try {
      return await listen();
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

/** From the order to stop until the server answers, and until the last page has its progress again. */
export async function restart(room: Room, attendees: Attendee[]): Promise<Record<string, number>> {
  const start = performance.now();
  await room.forklab.stop();
  const back = attendees.map(({ views }) => views.timeUntil(() => true, start));
  const [restartMs] = await Promise.all([
    room.forklab.start().then(() => Math.round(performance.now() - start)),
    reconnect(() => room.listenToBoard(), 0),
    ...attendees.map((attendee, index) => reconnect(() => room.listenAs(attendee), index)),
  ]);
  return { restartMs, allReconnectedMs: percentile(await Promise.all(back), 100) };
}
