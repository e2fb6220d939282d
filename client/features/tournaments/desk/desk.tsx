import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import { kindOf } from '../race/kind.ts';
import { PairingList } from '../results/pairing-list.tsx';
import type { EventProps } from '../use-group-of.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { CodeCard } from './code-card.tsx';
import { People } from './people.tsx';

function Unfinished({ tournament }: TournamentProps): JSX.Element {
  const { round, playing, unfinished = [] } = tournament;
  return (
    <section class="card stack desk-pairings">
      <h2 class="heading">
        <Hourglass /> {t('Still playing')}
        <span class="tag strong">{playing}</span>
      </h2>
      {playing === 0 && (
        <p class="empty">{t('No board is in play. To correct a result, see Boards below.')}</p>
      )}
      <PairingList key={round} tournament={tournament} round={round} pairings={unfinished} />
    </section>
  );
}

/** What the organiser, and any admin, sees besides what everybody does. */
export function Desk({ tournament, group }: EventProps): JSX.Element {
  const { status, code = group?.code } = tournament;
  const codeCard = code !== undefined && <CodeCard tournament={tournament} code={code} />;
  const kind = kindOf(tournament);
  // After the end, the code still serves to take a freed place.
  if (status === 'over' || kind === 'secret')
    return (
      <>
        <People {...{ tournament, group }} />
        {!!tournament.attention?.length && codeCard}
      </>
    );
  if (kind !== 'tournament' && status === 'running')
    return (
      <div class={kind === 'race' ? 'stack' : 'columns desk'}>
        {codeCard}
        <People {...{ tournament, group }} />
      </div>
    );
  return (
    <div class="columns desk">
      {status === 'open' ? codeCard : <Unfinished tournament={tournament} />}
      <div class="stack">
        <People {...{ tournament, group }} />
        {status === 'running' && codeCard}
      </div>
    </div>
  );
}
