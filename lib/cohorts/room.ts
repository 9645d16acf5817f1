import { ms } from '@/lib/db/client';
import type { Workshop } from '@/lib/workshops/schema';
import { timerLeftMs } from './board/clock';

/** What an attendee sees of the room that they are in. */
export interface RoomView {
  cohortId: string;
  /** "We are on lesson N". */
  lesson: { id: string; number: number; title: string } | null;
  /** Counted from the moment it is sent, since an attendee's clock may be wrong. */
  timer: { leftMs: number } | null;
  /** Newest first. */
  announcements: { id: string; text: string; at: string; personal: boolean }[];
  hand: {
    note: string;
    seat: string;
    /** Counted from 1 while it waits. Null once it is claimed or resolved. */
    place: number | null;
    claimedBy: string | null;
    reply: string | null;
    resolved: boolean;
  } | null;
}

/** What `ROOM` gives. */
export interface RoomRow extends Pick<RoomView, 'cohortId' | 'hand'> {
  lessonId: string | null;
  timerEndsAt: number | null;
  announcements: (Omit<RoomView['announcements'][number], 'at'> & { at: number })[] | null;
}

const RECENT_ANNOUNCEMENTS = 10;

/** SQL for whether the hand `h` holds a place in the queue. */
export function waits(h: string): string {
  return `${h}."resolvedAt" IS NULL AND ${h}."claimedById" IS NULL`;
}

/** SQL for the room of the enrollment `e`, to be read in the same query as the rest of it. */
export const ROOM = `(
    SELECT json_build_object('cohortId', c.id, 'lessonId', c."lessonId", 'timerEndsAt', ${ms('c."timerEndsAt"')},
      'announcements', (SELECT json_agg(recent) FROM (
        SELECT a.id, a.text, ${ms('a.at')} AS at, a.recipients <> '{}' AS personal FROM "Announcement" a
        WHERE a."cohortId" = c.id AND (a.recipients = '{}' OR e."personId" = ANY(a.recipients))
        ORDER BY a.at DESC LIMIT ${RECENT_ANNOUNCEMENTS}) recent),
      'hand', (
        SELECT json_build_object('note', h.note, 'seat', h.seat,
          'place', CASE WHEN ${waits('h')} THEN 1 + (SELECT count(*) FROM "HelpRequest" ahead
            WHERE ahead."cohortId" = c.id AND ${waits('ahead')} AND ahead."raisedAt" < h."raisedAt") END,
          'claimedBy', h."claimedBy", 'reply', h.reply, 'resolved', h."resolvedAt" IS NOT NULL)
        FROM "HelpRequest" h WHERE h."enrollmentId" = e.id))
    FROM "Cohort" c WHERE c.id = e."cohortId" AND c."endedAt" IS NULL)`;

export function roomView({ lessons }: Workshop, room: RoomRow): RoomView {
  const lesson = lessons.find(({ id }) => id === room.lessonId);
  const leftMs = timerLeftMs(room.timerEndsAt, Date.now());
  return {
    cohortId: room.cohortId,
    lesson: lesson ? { id: lesson.id, number: lessons.indexOf(lesson) + 1, title: lesson.title } : null,
    timer: leftMs === null ? null : { leftMs },
    announcements: (room.announcements ?? []).map((said) => ({ ...said, at: new Date(said.at).toISOString() })),
    hand: room.hand,
  };
}
