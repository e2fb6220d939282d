import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import type { Refusal } from '../../../../shared/protocol/errors.ts';
import type { Welcome } from '../../../../shared/protocol/events.ts';
import type { GroupDoor, MemberView } from '../../../../shared/protocol/groups.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { Avatar } from '../../../kit/ui/avatar.tsx';
import { Loading } from '../../../kit/ui/loaded.tsx';
import { Emitter } from '../../../sdk/events.ts';
import { Link } from '../../../sdk/link.ts';
import { profileOf } from '../../tournaments/labels.ts';
import { NameFinder } from '../../tournaments/name-finder.tsx';
import { RefusalNote } from '../../tournaments/refusal-note.tsx';
import { MemberName } from '../member-name.tsx';
import { PinPad } from './pin-pad.tsx';

const REFUSALS = {
  unknown_token: msg('That PIN is wrong. Look at your card, and try again.'),
  members_only: msg('This site is for its members, and you are not one. Ask your teacher.'),
  no_such_pupil: msg('The class list or its code has changed. Ask your teacher.'),
  locked: msg('Too many wrong PINs, so this name is locked. Ask your teacher to unlock it.'),
  rate_limited: msg('Too many tries from this network. Wait a moment, and try again.'),
};

/** By why the last sitting ended. */
const ENDINGS: Partial<Record<string, Message>> = {
  idle: msg('Nobody was here for two hours, so you were signed out.'),
  revoked: msg('You were signed out. If your PIN no longer works, ask your teacher.'),
};

/** Behind a proxy that leaves a WebSocket unanswered, the first try fails, and the next one polls. */
const CONNECTION_TRIES = 3;

type Props = GroupDoor & { code: string };

function PinEntry({ code, group, pupil }: Props & { pupil: MemberView }): JSX.Element {
  const { sitting, tab } = useDevice();
  const { session, go } = useShell();
  const { run, error, isBusy } = useRequest();
  const { member, name } = pupil;

  function signIn(pin: string): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const events = new Emitter();
      const link = new Link(events, { url: document.baseURI, group: code, member, pin });
      events.on('refused', resolve);
      let triesLeft = CONNECTION_TRIES;
      // The PIN goes out once a connection opens. Trying again after that could count one wrong PIN many times.
      link.socket.io.on('open', () => (triesLeft = 1));
      events.on('reconnecting', () => {
        if (--triesLeft > 0) return;
        link.close();
        resolve({ code: 'unavailable', message: 'The server did not answer.' });
      });
      link.socket.on('welcome', ({ token }: Welcome) => {
        link.close();
        if (session.isPupil) void session.client.peek().request('player:sign-out', {}, { retry: false });
        sitting.begin({ id: uuid(), group: group.id, code, member, name }, token);
      });
    });
  }

  return (
    <div class="narrow stack">
      <div class="card stage stack poster pin-owner">
        <Avatar player={profileOf({ entrant: member, name })} size="medium" />
        <h1 translate={false}>
          <bdi>{name}</bdi>
        </h1>
        <button type="button" class="button outline" onClick={() => go(`join/${code}`, { replace: true })}>
          {t('Not me')}
        </button>
      </div>
      {tab.lasting ? (
        <PinPad isBusy={isBusy} onPin={(pin) => run(() => signIn(pin))}>
          <RefusalNote error={error} words={REFUSALS} />
        </PinPad>
      ) : (
        <p class="error">{t('This browser saves nothing, so it cannot keep you signed in. Try another.')}</p>
      )}
    </div>
  );
}

/** A pupil taps their name, unless their card's `?member=` gives it, and types their PIN. */
export function SignIn(door: Props): JSX.Element {
  const { code, group, members } = door;
  const { sitting } = useDevice();
  const { go, place } = useShell();
  const { query } = place.value;
  const pupil = members.find(({ member }) => member === query.get('member'));
  const isSignedIn = sitting.get('group') === group.id && sitting.get('member') === pupil?.member;
  const ending = ENDINGS[query.get('out') ?? ''];
  useEffect(() => {
    if (isSignedIn) go(`g/${group.id}`, { replace: true });
    scrollTo(0, 0);
  }, [pupil?.member]);

  if (isSignedIn) return <Loading />;
  if (pupil) return <PinEntry key={pupil.member} {...door} pupil={pupil} />;
  return (
    <div class="wide stack">
      <div class="card stage centred">
        <h1>{t('Tap your name')}</h1>
        <p class="muted" translate={false}>
          <bdi>{group.name}</bdi>
        </p>
      </div>
      {ending && <p class="notice">{t(ending)}</p>}
      <div class="card stack pupil-names">
        <NameFinder people={members}>
          {(each) => (
            <button
              type="button"
              class="person"
              onClick={() => go(`join/${code}?member=${each.member}`, { replace: true })}
            >
              <MemberName of={each} />
            </button>
          )}
        </NameFinder>
        <p class="muted small">{t('Not on the list? Ask your teacher to add you.')}</p>
      </div>
    </div>
  );
}
