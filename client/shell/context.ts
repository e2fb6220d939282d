import { createContext } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { PlayerInbox } from '../hall/inbox.ts';
import type { Router } from './router.ts';
import type { Session } from './session.ts';

export interface Shell extends Router {
  session: Session;
  inbox: PlayerInbox;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('No shell was provided.');
  return shell;
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title === null ? 'duelhall' : `${title} · duelhall`;
  }, [title]);
}
