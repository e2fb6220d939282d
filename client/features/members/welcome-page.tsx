import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useShell } from '../../kit/shell/context.ts';
import { Loading } from '../../kit/ui/loaded.tsx';

/** Where an invitation link leads. The door deals with whoever is not in yet, so this only goes on. */
export function WelcomePage(): JSX.Element {
  const { session, go } = useShell();
  const isIn = session.player.value !== null;
  useEffect(() => {
    if (isIn) go('./', { replace: true });
  }, [isIn]);
  return <Loading />;
}
