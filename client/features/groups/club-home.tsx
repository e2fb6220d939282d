import { ChartLine, Share2, Trophy, Users, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { CopyButton, ShareButton } from '../../kit/ui/copy-button.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { PushOffer } from '../push/push-offer.tsx';
import { HowToEnter } from '../tournaments/how-to-enter.tsx';
import { useFirstFew } from '../tournaments/use-first-few.tsx';
import { EventCard, EventList, unfinished } from './events.tsx';
import type { GroupProps } from './group-frame.tsx';
import { GroupHeading } from './group-heading.tsx';
import { JoinClub } from './join-club.tsx';
import { LeaderKey } from './leader-key.tsx';
import { MemberName } from './member-name.tsx';
import { PastWinners } from './past-winners.tsx';
import { SeasonTable } from './season-table.tsx';

const MEMBERS_AT_FIRST = 30;

function Invite({ code, isNextStep }: { code: string; isNextStep: boolean }): JSX.Element {
  const url = `${useSiteUrl() ?? document.baseURI}join/${code}`;
  const { site } = useShell();
  return (
    <section class="card stack">
      <h2 class="heading">
        <Share2 /> {t('Invite players')}
      </h2>
      <HowToEnter code={code} />
      {site.value.access === 'members' && (
        <p class="muted small">
          {t('This site is members only, so a newcomer needs an admin’s invitation first.')}
        </p>
      )}
      <div class="row fill">
        <CopyButton primary={isNextStep} value={url} label={t('Copy link')} />
        <ShareButton data={{ url }} />
      </div>
    </section>
  );
}

function Members({ group }: GroupProps): JSX.Element {
  const { id, name, members, you, leader, code } = group;
  const { confirm } = useDevice();
  const { go } = useShell();
  const { run, ask, error } = useRequest();
  const [shown, showMore] = useFirstFew(members, MEMBERS_AT_FIRST);
  const leave = (): void =>
    run(async () =>
      (await confirm(t('Leave {name}? You lose your place in its table.', { name }), t('Leave the club')))
        ? ask('group:leave', { id }, () => leader || go('', { replace: true }))
        : null,
    );
  return (
    <section class="card stack">
      <h2 class="heading">
        <Users /> {t('Members')}
      </h2>
      {members.length === 0 && <p class="empty">{t('Nobody has joined yet.')}</p>}
      <ul class="name-cloud">
        {shown.map((member) => (
          <li key={member.member}>
            <MemberName of={member} />
          </li>
        ))}
      </ul>
      {showMore}
      {you === null && code !== undefined && <JoinClub code={code} label={t('Play in it yourself')} />}
      <div class="row spread">
        <a class="button quiet" href={`g/${id}/progress`}>
          <ChartLine /> {t(leader ? 'Progress' : 'My progress')}
        </a>
        {you !== null && (
          <button type="button" class="button quiet danger" onClick={leave}>
            {t('Leave the club')}
          </button>
        )}
      </div>
      <ErrorNote error={error} />
    </section>
  );
}

export function ClubHome({ group }: GroupProps): JSX.Element {
  const { id, leader, you, code, members, events } = group;
  const [next, ...later] = unfinished(events);
  const needsMembers = leader && !next && members.length < 2;
  const invite = code !== undefined && <Invite code={code} isNextStep={needsMembers} />;
  return (
    <div class="stack group">
      <div class="card stage stack">
        <GroupHeading group={group} />
        {next ? (
          <EventCard key={next.id} event={next} isMember={you !== null} isNextStep />
        ) : (
          <p class="muted">{t('No event is planned yet.')}</p>
        )}
        {leader && (
          <div class="row fill">
            <a class={next || needsMembers ? 'button' : 'button primary'} href={`organise?group=${id}`}>
              <Trophy /> {t('Hold a tournament')}
            </a>
            {GAMES.some(({ hasRace }) => hasRace) && (
              <a class="button" href={`organise?kind=race&group=${id}`}>
                <Zap /> {t('Start a race')}
              </a>
            )}
          </div>
        )}
      </div>
      <div class="columns">
        <div class="stack">
          {needsMembers && invite}
          {you !== null && <PushOffer about="club" />}
          <EventList title={t('Also coming')} events={later} />
          <SeasonTable group={group} />
          <PastWinners group={group} events={events} />
        </div>
        <div class="stack">
          {leader && <LeaderKey group={group} />}
          <Members group={group} />
          {!needsMembers && invite}
        </div>
      </div>
    </div>
  );
}
