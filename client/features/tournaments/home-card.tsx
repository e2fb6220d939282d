import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { useAnswer } from '../../kit/shell/use-answer.ts';

/** It is part of the first download, so the list is loaded only when there is something on it. */
export function TournamentsCard({ listed }: { listed: Lobby['tournaments'] }): JSX.Element {
  const { answer } = useAnswer('tournament:mine', {});
  const own = answer?.ok ? answer.value.tournaments : [];
  return (
    <section class="card stack">
      <h2 class="heading">
        <Trophy /> {t('Tournaments and classes')}
      </h2>
      <div class="row fill">
        <a class="button" href="organise?kind=race">
          {t('Start a race')}
        </a>
        <a class="button" href="organise">
          {t('Hold a tournament')}
        </a>
        <a class="button" href="groups">
          {t('Start a class or club')}
        </a>
      </div>
      {own.length + listed.length > 0 && (
        <Lazy
          load={async () => (await import('./tournament-list.tsx')).TournamentList}
          props={{ own, listed }}
        />
      )}
    </section>
  );
}
