import type { ComponentChildren, JSX } from 'preact';
import { useShell } from '../../kit/shell/context.ts';
import { needsServer } from '../../kit/shell/offline.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import { useModule } from '../../kit/ui/use-module.ts';

const SIGN_IN_PAGES = ['move', 'recover'];

/** On a members' site, a page waits until its visitor is in. Whoever is turned away gets the door in its place. */
export function MembersOnly({ children }: { children: ComponentChildren }): JSX.Element {
  const { session, site, place } = useShell();
  const trouble = session.trouble.value;
  const { parts } = place.value;
  const isGuarded = needsServer(parts) && !SIGN_IN_PAGES.includes(parts[0] ?? '');
  const isOutside = isGuarded && trouble === 'outside';
  const Door = useModule(isOutside ? async () => (await import('./door.tsx')).Door : undefined, isOutside);
  if (Door) return <Door />;
  const isAwaited =
    isGuarded &&
    site.value.access === 'members' &&
    !session.player.value &&
    session.link.value === 'connecting';
  if (isAwaited && trouble === 'banned') return <></>;
  return isOutside || isAwaited ? <Loading /> : <>{children}</>;
}
