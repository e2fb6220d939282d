import { Bot, ChartLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import { DailyCard } from '../../daily/daily-card.tsx';
import { EventCard, EventList, unfinished } from '../events.tsx';
import type { GroupProps } from '../group-frame.tsx';
import { GroupHeading } from '../group-heading.tsx';
import { SeasonTable } from '../season-table.tsx';
import { ChallengeClassmate } from './challenge-classmate.tsx';

export function PupilHome({ group }: GroupProps): JSX.Element {
  const events = unfinished(group.events);
  return (
    <div class="wide stack group">
      <div class="card stage stack">
        <GroupHeading group={group} />
        {events.map((event, index) => (
          <EventCard key={event.id} event={event} isMember isNextStep={index === 0} />
        ))}
        {events.length === 0 && (
          <p class="group-event">
            {t('Nothing to do just now. When your teacher starts something, it opens here.')}
          </p>
        )}
      </div>
      <div class="columns">
        <div class="stack">
          <DailyCard />
          <div class="card stack">
            <div class="even">
              <a class="button tile" href="./">
                <Bot /> {t('Practise')}
              </a>
              <a class="button tile" href={`g/${group.id}/progress`}>
                <ChartLine /> {t('My progress')}
              </a>
            </div>
            {group.members.length > 1 && <ChallengeClassmate group={group} />}
          </div>
        </div>
        <div class="stack">
          <SeasonTable group={group} />
          <EventList
            title={t('Past events')}
            events={group.events.filter(({ status }) => status === 'over')}
          />
        </div>
      </div>
    </div>
  );
}
