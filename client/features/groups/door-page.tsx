import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import type { GroupDoor, GroupName } from '../../../shared/protocol/groups.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import { JoinClub } from './join-club.tsx';
import { SignIn } from './pupil/sign-in.tsx';
import '../tournaments/tournaments.css';
import './groups.css';

function ClubDoor({ code, group: { id, name } }: { code: string; group: GroupName }): JSX.Element {
  const { go, session } = useShell();
  const { answer } = useAnswer('group:mine', {});
  const isIn = answer?.ok === true && answer.value.groups.some((group) => group.id === id);
  useEffect(() => {
    if (isIn) go(`g/${id}`, { replace: true });
  }, [isIn]);
  if (!answer || isIn) return <Loading />;
  return (
    <div class="narrow stack">
      <div class="card stage stack poster">
        <span class="figure pop">
          <Users />
        </span>
        <h1 translate={false}>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted">{t('Join to play in its events, and for its season table.')}</p>
      </div>
      <div class="card">
        {session.isPupil ? (
          <p class="notice">{t('A pupil cannot join a club. Sign out first.')}</p>
        ) : (
          <JoinClub code={code} label={t('Join the club')} isNextStep />
        )}
      </div>
    </div>
  );
}

/** What `/join/:code` shows for the code of a class or a club. */
export function DoorPage({ code: typed, door }: { code: string; door: GroupDoor }): JSX.Element {
  const code = cleanCode(typed);
  useTitle(door.group.name);
  return door.group.kind === 'class' ? <SignIn code={code} {...door} /> : <ClubDoor code={code} {...door} />;
}
