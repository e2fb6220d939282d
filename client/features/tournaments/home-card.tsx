import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { useAnswer } from '../../kit/shell/use-answer.ts';

const TITLE = text('Tournaments and classes', '比赛与课堂', '比賽與課堂');
export const ORGANISE = text('Hold a tournament', '举办比赛', '舉辦比賽');

/** It is part of the first download, so the list is loaded only when there is something on it. */
export function TournamentsCard({ listed }: { listed: Lobby['tournaments'] }): JSX.Element {
  const t = useText();
  const { answer } = useAnswer('tournament:mine', {});
  const own = answer?.ok ? answer.value.tournaments : [];
  return (
    <section class="card stack">
      <h2 class="heading">
        <Trophy /> {t(TITLE)}
      </h2>
      <a class="button" href="organise">
        {t(ORGANISE)}
      </a>
      {own.length + listed.length > 0 && (
        <Lazy
          load={async () => (await import('./tournament-list.tsx')).TournamentList}
          props={{ own, listed }}
        />
      )}
    </section>
  );
}
