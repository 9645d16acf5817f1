import pLimit from 'p-limit';
import { freePort } from '@/cli/start/ports';
import type { Listening, SimulatedPerson } from '@/demo/client/person';
import { signIn } from '@/demo/client/sign-in';
import { type StandIn, startStandIn } from '@/demo/stand-in';
import { seedStarters } from '@/demo/starters';
import type { BoardUpdate, Plan, Row } from '@/lib/cohorts/board/types';
import type { EnrollmentView } from '@/lib/progress/types';
import { type Forklab, startForklab } from '@/test/forklab';
import { WORKSHOP } from '@/test/samples';
import { Arrivals, PATIENCE_MS } from './arrivals';

export const WORKSHOP_API = `/api/workshops/${WORKSHOP}`;
const GITHUB_LATENCY_MS = 100;

const INSTRUCTOR = 'simulated-instructor';

export interface Attendee {
  login: string;
  repo: string;
  person: SimulatedPerson;
  /** What their own page hears. */
  views: Arrivals<EnrollmentView | null>;
  /** What the board hears of them. */
  rows: Arrivals<Row>;
  /** Each time that Postgres announces a change to their rows, once `hearSaves` is listening. */
  saves: Arrivals<void>;
  pushes: number;
}

/** A cohort on the production build, with real Postgres, the stand-in over HTTP, and the board's stream open. */
export class Room {
  readonly attendees = new Map<string, Attendee>();
  cohort = { id: '', code: '' };
  plan!: Plan;
  instructor!: SimulatedPerson;
  private readonly streams: Listening[] = [];

  private constructor(
    readonly github: StandIn,
    readonly forklab: Forklab,
  ) {}

  /** Gives a room to `use`, and leaves nothing running. Only forks with the App installed send webhooks. */
  static async during<T>(use: (room: Room) => Promise<T>): Promise<T> {
    const port = await freePort();
    const webhook = { url: `http://localhost:${port}/api/webhook`, secret: 'known only to the bench' };
    const github = await startStandIn({ latencyMs: GITHUB_LATENCY_MS, app: { webhook } });
    let room: Room | undefined;
    try {
      seedStarters(github.control);
      // GitHub would stop a room at 2,000 sign-ins, before the machine does.
      github.control.setFaults({ tokenRequestsPerHour: Number.POSITIVE_INFINITY });
      github.control.createUser({ login: INSTRUCTOR });
      room = new Room(github, await startForklab({ port, env: { ...github.env, FORKLAB_INSTRUCTORS: INSTRUCTOR } }));
      await room.openBoard();
      return await use(room);
    } finally {
      for (const stream of room?.streams ?? []) stream.close();
      await room?.forklab.close();
      await github.close();
    }
  }

  private async openBoard(): Promise<void> {
    this.instructor = await signIn(this.forklab.url, INSTRUCTOR);
    this.cohort = await this.instructor.call('POST', '/api/cohorts', { workshopId: WORKSHOP, name: 'Simulated room' });
    this.plan = (await this.instructor.poll<BoardUpdate>(`${this.api}/board`))?.plan as Plan;
    await this.listenToBoard();
  }

  get api(): string {
    return `/api/cohorts/${this.cohort.id}`;
  }

  async listenToBoard(): Promise<void> {
    const hear = ({ rows }: BoardUpdate): void => {
      for (const row of rows) this.attendees.get(row.login)?.rows.add(row);
    };
    this.streams.push(await this.instructor.listen(`${this.api}/board`, hear));
  }

  async listenAs({ person, views }: Attendee): Promise<void> {
    this.streams.push(await person.listen(`${WORKSHOP_API}/progress`, views.add));
  }

  /** Signs in, joins, forks and opens their stream. */
  async admit(beforeJoining?: (person: SimulatedPerson) => Promise<void>): Promise<Attendee> {
    const login = `simulated-${this.attendees.size + 1}`;
    const attendee = {
      login,
      views: new Arrivals(),
      rows: new Arrivals(),
      saves: new Arrivals(),
      pushes: 0,
    } as Attendee;
    this.attendees.set(login, attendee);
    attendee.person = await signIn(this.forklab.url, login);
    await beforeJoining?.(attendee.person);
    await attendee.person.call('POST', '/api/join', { code: this.cohort.code, displayName: login });
    attendee.repo = this.github.control.fork({ from: this.plan.starter, owner: login }).repo;
    await this.listenAs(attendee);
    return attendee;
  }

  /** Has Forklab find their fork, and gives the time until their page has its first verdicts. */
  async link({ person, views }: Attendee): Promise<number> {
    const judged = views.timeUntil((view) => Boolean(view?.repository?.branches.length), performance.now());
    await person.call('POST', `${WORKSHOP_API}/repository`, {});
    return judged;
  }

  /** That many more attendees, each linked and judged once. */
  fill(size: number): Promise<Attendee[]> {
    return pLimit(16).map(Array(size).keys(), async () => {
      const attendee = await this.admit();
      if ((await this.link(attendee)) >= PATIENCE_MS) throw new Error(`No verdicts came:\n${this.forklab.output()}`);
      return attendee;
    });
  }
}
