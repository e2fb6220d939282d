import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OwnTournament } from '../../../shared/protocol/tournaments.ts';
import { useLobby } from '../lobby/use-lobby.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';

const TITLE = text('Tournaments and classes', '比赛与课堂', '比賽與課堂');
export const ORGANISE = text('Hold a tournament', '举办比赛', '舉辦比賽');

function useOwnTournaments(): OwnTournament[] {
  const { session } = useShell();
  const client = session.client.value;
  const [own, setOwn] = useState<OwnTournament[]>([]);
  useEffect(() => {
    void client.request('tournament:mine', {}).then((ack) => setOwn(ack.ok ? ack.tournaments : []));
  }, [client]);
  return own;
}

/** It is part of the first download, so the list is loaded only when there is something on it. */
export function TournamentsCard(): JSX.Element {
  const t = useText();
  const own = useOwnTournaments();
  const listed = useLobby()?.tournaments ?? [];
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
