import type { JSX } from 'preact';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';

/** It is part of the first download, so the card is loaded only for someone who has a group. */
export function GroupsCard(): JSX.Element | null {
  const { answer } = useAnswer('group:mine', {});
  return answer?.ok && answer.value.groups.length > 0 ? (
    <Lazy load={async () => (await import('./my-groups.tsx')).MyGroups} props={answer.value} />
  ) : null;
}
