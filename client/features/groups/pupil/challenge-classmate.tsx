import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { HEADLINE_GAME } from '../../../games/registry.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { ErrorNote } from '../../../kit/ui/loaded.tsx';
import { NameFinder } from '../../tournaments/name-finder.tsx';
import type { GroupProps } from '../group-frame.tsx';

/** A tap on a name challenges that classmate to the site's first game. */
export function ChallengeClassmate({ group: { members, you } }: GroupProps): JSX.Element {
  const { openMatch } = useShell();
  const { send, error } = useRequest();
  const [isOpen, setOpen] = useState(false);
  const heading = useId();
  const challenge = (member: string): void =>
    send('match:create', { game: HEADLINE_GAME.id, challenge: member }, openMatch);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Swords /> {t('Challenge a classmate')}
      </button>
      {isOpen && (
        <Dialog labelledBy={heading} onClose={() => setOpen(false)}>
          <div class="stack">
            <h2 id={heading} tabIndex={-1} autofocus>
              {t('Challenge a classmate')} · {t(HEADLINE_GAME.name)}
            </h2>
            <ErrorNote error={error} />
            <NameFinder people={members.filter(({ member }) => member !== you)}>
              {({ member, name }) => (
                <button type="button" class="person" onClick={() => challenge(member)}>
                  <bdi translate={false}>{name}</bdi>
                </button>
              )}
            </NameFinder>
            <button type="button" class="button quiet" onClick={() => setOpen(false)}>
              {t('Close')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
