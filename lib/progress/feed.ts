import type { Viewer } from '@/lib/auth/viewer';
import type { Feed } from '@/lib/live/feed';
import { topics } from '@/lib/live/publish';
import { Refusal } from '@/lib/refusal';
import { enrollmentView } from './enrollment-view';
import type { EnrollmentView } from './types';

/** One person's progress is small, so each message holds all of it and none can be missed. */
export function progressFeed(viewer: Viewer, workshopId: string): Feed<EnrollmentView | null> {
  let cohortId: string | undefined;
  let enrolled = false;
  let sent: string | undefined;
  return {
    topics: () => [topics.person(viewer.id), ...(cohortId ? [topics.cohort(cohortId)] : [])],
    async read() {
      const view = await enrollmentView(viewer, workshopId);
      const before = sent;
      if (!view && enrolled) throw new Refusal('This progress has been deleted.', 404);
      enrolled = view !== null;
      cohortId = view?.cohort?.id;
      sent = JSON.stringify(view);
      return sent === before ? undefined : view;
    },
  };
}
