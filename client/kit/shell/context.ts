import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { SiteSettings } from '../../../shared/protocol/site.ts';
import type { Client } from '../../sdk/client.ts';
import type { PlayerInbox } from './inbox.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Router } from './router.ts';
import type { Session } from './session.ts';
import type { Feature } from '../feature.ts';

export interface Shell extends Router {
  session: Session;
  site: ReadonlySignal<SiteSettings>;
  inbox: PlayerInbox;
  /** The match on this page, as the match page last saw it. */
  shownMatch: Signal<MatchView | null>;
  features: readonly Feature[];
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('No shell was provided.');
  return shell;
}

/** Apart from the shell, since an embedded match has a connection and no player. */
export const ClientContext = createContext<ReadonlySignal<Client> | null>(null);

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error('No client was provided.');
  return client.value;
}

/** The page's own part of the tab's title. */
export const pageTitle = signal<string | null>(null);

export function useTitle(title: string | null): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}
