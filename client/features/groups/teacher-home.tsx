import { BookOpen, Printer, Trophy, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { HowToEnter } from '../tournaments/how-to-enter.tsx';
import { codeLabel, dayLabel } from '../tournaments/labels.ts';
import { RefusalNote } from '../tournaments/refusal-note.tsx';
import { cardsSeenKey } from './cards-seen.ts';
import { EventList } from './events.tsx';
import type { GroupProps } from './group-frame.tsx';
import { GroupHeading } from './group-heading.tsx';
import { Homework } from './homework.tsx';
import { LeaderKey } from './leader-key.tsx';
import { LockedPupils } from './locked-pupils.tsx';
import { isOnNow } from './on-now.ts';
import { PastWinners } from './past-winners.tsx';
import { Improving } from './progress/improving.tsx';
import { SeasonTable } from './season-table.tsx';

const WARM_UP = { format: 'race', rounds: 1, minutes: 5 } as const;

function Actions({ group, isNextStep }: GroupProps & { isNextStep: boolean }): JSX.Element {
  const { go } = useShell();
  const { send, error, isBusy } = useRequest();
  const game = GAMES.find(({ hasRace }) => hasRace)?.id;
  const live = group.events.find(isOnNow);
  const form = (kind: string): string => `organise?kind=${kind}&group=${group.id}`;
  const first = isNextStep ? 'button primary large noted' : 'button large noted';

  function warmUp(id: string): void {
    const date = dayLabel(new Date());
    const request = { ...WARM_UP, game: id, group: group.id, name: t('Warm-up, {date}', { date }) };
    send('tournament:create', request, ({ tournament }) => go(`t/${tournament.id}`));
  }

  return (
    <>
      <div class="group-actions">
        {live ? (
          <a class={first} href={`t/${live.id}`}>
            <bdi translate={false}>{live.name}</bdi> <small>{t('On now')}</small>
          </a>
        ) : (
          game && (
            <button type="button" class={first} aria-disabled={isBusy} onClick={() => warmUp(game)}>
              <span>
                <Zap /> {t('Start a warm-up')}
              </span>{' '}
              <small>{t('One secret, {minutes} minutes', { minutes: WARM_UP.minutes })}</small>
            </button>
          )
        )}
        {game && (
          <a class="button large" href={form('homework')}>
            <BookOpen /> {t('Set homework')}
          </a>
        )}
        <a class="button large" href={form('tournament')}>
          <Trophy /> {t('Hold a tournament')}
        </a>
      </div>
      <RefusalNote error={error} />
      {game && (
        <div>
          <a class="button quiet" href={form('race')}>
            {t('A warm-up with other settings')}
          </a>
        </div>
      )}
    </>
  );
}

function FirstStep({ group: { id, members } }: GroupProps): JSX.Element {
  return members.length === 0 ? (
    <a class="button primary large" href={`g/${id}/manage`}>
      {t('Add to the class list')}
    </a>
  ) : (
    <section class="card stack">
      <h2>{t('First, a card for each pupil')}</h2>
      <p class="muted">{t('It has the code and their PIN, with which they sign in on any device.')}</p>
      <a class="button primary large" href={`g/${id}/cards`}>
        <Printer /> {t('Get the cards')}
      </a>
    </section>
  );
}

export function TeacherHome({ group }: GroupProps): JSX.Element {
  const { id, code, members, events } = group;
  const hasCards = useDevice().local.get(cardsSeenKey(id)) !== null;
  const isNew =
    members.length === 0 ||
    (!hasCards && code !== undefined && events.length === 0 && group.table.length === 0);
  const homework = events.filter(({ closesAt }) => closesAt);
  const open = homework.filter(({ status }) => status !== 'over');
  return (
    <div class="stack group">
      <div class="card stage stack">
        <GroupHeading group={group} />
        <Actions group={group} isNextStep={!isNew} />
      </div>
      <LockedPupils group={group} />
      <div class="columns">
        <div class="stack">
          {isNew && <FirstStep group={group} />}
          <LeaderKey group={group} />
          {(open.length > 0 ? open : homework.slice(0, 1)).map((event) => (
            <Homework key={event.id} group={group} id={event.id} />
          ))}
          {!isNew && <Improving group={group} />}
        </div>
        <div class="stack">
          {code !== undefined && (
            <section class="card">
              <h2 class="visually-hidden">{t('Code')}</h2>
              <details>
                <summary>
                  {t('Class code')} <span translate={false}>{codeLabel(code)}</span>
                </summary>
                <HowToEnter code={code} />
              </details>
            </section>
          )}
          <EventList title={t('Events')} events={events} />
          {group.table.length > 0 && <SeasonTable group={group} />}
          <PastWinners group={group} />
        </div>
      </div>
    </div>
  );
}
