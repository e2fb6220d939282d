import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { template } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useShell } from '../../kit/shell/context.ts';

const MY_TURNS = template(
  (count: number) => (count === 1 ? 'Your move in 1 match' : `Your move in ${count} matches`),
  (count) => `${count} 局轮到你`,
  (count) => `${count} 局輪到你`,
);

/** Who is here, and what waits for the viewer. Its height is kept, so that news does not move the buttons under it. */
export function Pulse({ lobby }: { lobby: Lobby | undefined }): JSX.Element {
  const t = useText();
  const myTurn = useShell().inbox.myTurn.value;
  // The list has the newest first, and the oldest has waited longest.
  const next = myTurn[myTurn.length - 1];
  return (
    <div class="row spread hall-pulse">
      {/* The viewer may have come after the count was taken. */}
      <span>
        {lobby && <span class="tag good online">{t(WORDS.online, Math.max(1, lobby.online))}</span>}
      </span>
      {next && (
        <a class="my-turns pop" href={`m/${next.id}`}>
          {t(MY_TURNS, myTurn.length)} <ArrowRight />
        </a>
      )}
    </div>
  );
}
