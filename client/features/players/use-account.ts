import { useEffect } from 'preact/hooks';
import type { Account } from '../../../shared/protocol/players.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useAnswer } from '../../kit/shell/use-answer.ts';

/** It follows what the player's other devices do, too. */
export function useAccount(): { account: Account | undefined; reload: () => void } {
  const client = useShell().session.client.value;
  const { answer, reload } = useAnswer('player:account', {});
  useEffect(() => client.on('account', reload), [client, reload]);
  return { account: answer?.ok ? answer.value.account : undefined, reload };
}
