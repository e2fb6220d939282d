import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DAY_MS } from '../../../shared/time.ts';
import { useDevice } from '../../kit/device/device.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';
import { useAccount } from './use-account.ts';

const PUT_OFF_MS = 7 * DAY_MS;

interface Props {
  /** Where the browser keeps that it was put off. */
  putOffKey?: string;
  why?: string;
}

/** Offers a recovery key to a player who has something to lose and no key. */
export function KeyOffer({ putOffKey = 'key-put-off', why }: Props): JSX.Element | null {
  const { local } = useDevice();
  const { session } = useShell();
  const id = session.isPupil ? undefined : session.player.value?.id;
  const { account } = useAccount();
  const [putOff, setPutOff] = useState(() => local.get(putOffKey));
  // It stays once shown, since a key that it has made may still be being written down.
  const offeredTo = useRef<string | undefined>(undefined);
  if (account?.hasSomethingToLose && !account.hasKey) offeredTo.current = id;
  const [putOffBy, putOffAt] = putOff?.split(' ') ?? [];
  const isPutOff = putOffBy === id && Date.now() - Number(putOffAt) < PUT_OFF_MS;
  if (id === undefined || offeredTo.current !== id || isPutOff) return null;

  const onClose = (): void => {
    local.set(putOffKey, `${id} ${Date.now()}`);
    setPutOff(local.get(putOffKey));
  };
  return (
    <Lazy
      key={id}
      load={async () => (await import('./recovery-key.tsx')).RecoveryKey}
      props={{ hasKey: account?.hasKey ?? false, onClose, why }}
    />
  );
}
