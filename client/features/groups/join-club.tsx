import type { JSX } from 'preact';
import { useShell } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { NameField, useNameDraft } from '../players/name-form.tsx';
import { RefusalNote } from '../tournaments/refusal-note.tsx';
import { GROUP_REFUSALS } from './words.ts';

interface Props {
  code: string;
  label: string;
  isNextStep?: boolean;
}

/** A guest first says what the club is to call them. */
export function JoinClub({ code, label, isNextStep }: Props): JSX.Element {
  const { session, go } = useShell();
  const name = useNameDraft();
  const { run, ask, error, isBusy } = useRequest();
  function join(event: Event): void {
    event.preventDefault();
    run(
      async () =>
        (await name.save()) ??
        ask('group:join', { code }, ({ group }) => go(`g/${group.id}`, { replace: true })),
    );
  }
  return (
    <form class="stack" onSubmit={join}>
      {!session.named.value && <NameField draft={name} />}
      <RefusalNote error={error} words={GROUP_REFUSALS} />
      <button
        class={isNextStep ? 'button primary large' : 'button'}
        disabled={!session.player.value}
        aria-disabled={isBusy}
      >
        {label}
      </button>
    </form>
  );
}
