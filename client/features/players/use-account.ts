import type { Account } from '../../../shared/protocol/players.ts';
import { useAnswer } from '../../kit/shell/use-answer.ts';

export function useAccount(): { account: Account | undefined; reload: () => void } {
  const { answer, reload } = useAnswer('player:account', {});
  return { account: answer?.ok ? answer.value.account : undefined, reload };
}
