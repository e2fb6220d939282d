import type { JSX } from 'preact';
import { msg } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { RefusalNote } from '../refusal-note.tsx';
import type { TournamentProps } from '../use-tournament.ts';
import { hasFinished, isSelfPaced } from './kind.ts';

const REFUSALS = { match_over: msg('There is no secret left to play.') };

/** Opens the viewer's unfinished or next secret of a self-paced race. */
export function PlayButton({ id, label }: { id: string; label: string }): JSX.Element {
  const { openMatch } = useShell();
  const { send, error, isBusy } = useRequest();
  return (
    <>
      <RefusalNote error={error} words={REFUSALS} />
      <button
        type="button"
        class="button primary large"
        aria-disabled={isBusy}
        onClick={() => send('tournament:play', { id }, (answer) => openMatch(answer))}
      >
        {label}
      </button>
    </>
  );
}

export function hasSecretToPlay({ tournament }: TournamentProps): boolean {
  const { status, you } = tournament;
  return (
    isSelfPaced(tournament) &&
    status === 'running' &&
    you?.status === 'active' &&
    !hasFinished(tournament, you)
  );
}
