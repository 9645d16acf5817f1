'use client';

import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from 'react';
import { useFeed } from '@/components/live/use-feed';
import { applyUpdate, type Board, boardFrom } from '@/lib/cohorts/board/state';
import type { BoardUpdate } from '@/lib/cohorts/board/types';
import { call } from '@/lib/http/call';
import type { Connection } from '@/lib/live/follow';

interface LiveBoard {
  board: Board;
  viewerId: string;
  connection: Connection;
  /** The server's time, since this computer's clock may be wrong. It moves on while nothing happens. */
  now: number;
  /** How far the server's clock is ahead of this one. */
  skewMs: number;
  /** Calls a route under this cohort's address. */
  api<T = unknown>(method: Parameters<typeof call>[0], path: string, body?: unknown): Promise<T>;
  /** The attendee whose panel is open. */
  shownId: string | null;
  show(attendeeId: string | null): void;
}

const TICK_MS = 5_000;

const BoardContext = createContext<LiveBoard | null>(null);

export function useBoard(): LiveBoard {
  const live = use(BoardContext);
  if (!live) throw new Error('useBoard needs a BoardProvider above it');
  return live;
}

interface Props {
  /** It holds the whole board. */
  first: BoardUpdate;
  viewerId: string;
  children: ReactNode;
}

export function BoardProvider({ first, viewerId, children }: Props): ReactElement {
  const [state, setState] = useState(() => {
    const board = boardFrom(first);
    return { board, now: board.readAt, skewMs: 0 };
  });
  const [shownId, show] = useState<string | null>(null);
  const { head, stale, readAt } = state.board;
  const url = `/api/cohorts/${head.id}`;

  function onUpdate(update: BoardUpdate): void {
    const skewMs = update.now - Date.now();
    setState(({ board }) => ({ board: applyUpdate(board, update), now: update.now, skewMs }));
  }
  const connection = useFeed(`${url}/board`, onUpdate, stale ? 0 : readAt);

  useEffect(() => {
    const timer = setInterval(() => setState((it) => ({ ...it, now: Date.now() + it.skewMs })), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const api: LiveBoard['api'] = (method, path, body) => call(method, url + path, body);
  return <BoardContext value={{ ...state, viewerId, connection, api, shownId, show }}>{children}</BoardContext>;
}
