import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PastSeason } from '../../../shared/protocol/groups.ts';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { formatDate } from '../../kit/i18n/formats.ts';
import { t } from '../../kit/i18n/text.ts';
import { Name } from '../../kit/shell/names.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { profileOf } from '../tournaments/labels.ts';
import { useFirstFew } from '../tournaments/use-first-few.tsx';
import type { GroupProps } from './group-frame.tsx';
import { MemberName } from './member-name.tsx';
import { TableRows } from './season-table.tsx';

const EVENTS_AT_FIRST = 3;
const SHARERS_NAMED = 3;

function EventWinner({ group, event }: GroupProps & { event: TournamentSummary }): JSX.Element {
  const answer = useApi('tournaments/:id', { id: event.id }, { on: group.progressVersion });
  const view = answer?.ok ? answer.value.tournament : undefined;
  const winners = view?.hasWinner ? view.standings.filter(({ rank }) => rank === 1) : [];
  return (
    <li>
      <div class="grow">
        <a href={`t/${event.id}`} translate={false}>
          <bdi>{event.name}</bdi>
        </a>{' '}
        {event.startsAt && <span class="muted small">{formatDate(event.startsAt)}</span>}
      </div>
      {winners.slice(0, SHARERS_NAMED).map((row) => (
        <Name key={row.entrant} player={profileOf(row)} />
      ))}
      {winners.length > SHARERS_NAMED && t('and {count} more', { count: winners.length - SHARERS_NAMED })}
    </li>
  );
}

function Season({ group, past }: GroupProps & { past: PastSeason }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const input = isOpen ? { id: group.id, season: String(past.season) } : null;
  const answer = useApi('groups/:id/seasons/:season', input);
  return (
    <details class="past-season" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t('Season {season}', { season: past.season })}{' '}
        {past.podium
          .filter(({ rank }) => rank === 1)
          .map((row) => (
            <MemberName key={row.member} of={row} />
          ))}
      </summary>
      <p class="muted small">{t('Ended on {date}', { date: formatDate(past.endedAt) })}</p>
      {isOpen && <Loaded answer={answer}>{({ table }) => <TableRows rows={table} you={group.you} />}</Loaded>}
    </details>
  );
}

/** Who won the past seasons, and `events`. */
export function PastWinners({
  group,
  events = [],
}: GroupProps & { events?: readonly TournamentSummary[] }): JSX.Element | null {
  const played = events.filter(({ status, round }) => status === 'over' && round > 0);
  const [shown, showMore] = useFirstFew(played, EVENTS_AT_FIRST);
  if (played.length + group.seasons.length === 0) return null;
  return (
    <section class="card stack past-winners">
      <h2 class="heading">
        <Crown /> {t('Past winners')}
      </h2>
      {shown.length > 0 && (
        <ul class="list">
          {shown.map((event) => (
            <EventWinner key={event.id} group={group} event={event} />
          ))}
        </ul>
      )}
      {showMore}
      {group.seasons.map((past) => (
        <Season key={past.season} group={group} past={past} />
      ))}
    </section>
  );
}
