import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { NameField, useNameDraft } from '../players/name-form.tsx';
import { nameOf } from '../../kit/shell/names.tsx';
import { Terms } from '../matches/terms.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { useModule } from '../../kit/ui/use-module.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { ErrorNote, Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { CodePage } from './code-page.tsx';
import { HelpLink } from '../matches/help-link.tsx';

function Notice({ children, to, label }: { children: string; to: string; label: string }): JSX.Element {
  return (
    <>
      <p class="notice">{children}</p>
      <a class="button primary" href={to}>
        {label}
      </a>
    </>
  );
}

function Choices({ invite, match }: { invite: string; match: MatchView }): JSX.Element {
  const { session, openMatch, site } = useShell();
  const name = useNameDraft();
  const { run, ask, error } = useRequest();
  const seat = match.seats.findIndex(
    ({ player }) => player !== null && player.id === session.player.value?.id,
  );
  const page = `m/${match.id}`;

  if ((match.status === 'over' && !match.seats[1]?.player) || error?.code === 'match_over') {
    return (
      <Notice to="./" label={t('Home')}>
        {t('This invitation was cancelled or has expired. Ask for a new one.')}
      </Notice>
    );
  }
  if (seat >= 0) {
    const isOpen = match.status === 'waiting';
    return (
      <>
        <Notice to={page} label={t('Go to the match')}>
          {t(
            isOpen
              ? 'This is your own invitation. Send the link to a friend.'
              : 'You already have your seat.',
          )}
        </Notice>
        {isOpen && !session.isPupil && site.value.access === 'open' && (
          <button type="button" class="button" onClick={() => session.playInThisTab()}>
            {t('Join as another player in this tab')}
          </button>
        )}
      </>
    );
  }
  if (match.status !== 'waiting' || error?.code === 'seat_taken') {
    const guest = match.seats[1]?.player;
    return (
      <>
        <Notice to={page} label={t('Watch')}>
          {t(ERRORS.seat_taken)}
        </Notice>
        <a class="button noted" href="recover" hidden={session.isPupil}>
          {t('Is this you?')}
          <small>
            {guest
              ? t('If you joined as {name} in another browser, bring that player here.', {
                  name: nameOf(guest),
                })
              : t('If you joined in another browser, bring that player here.')}
          </small>
        </a>
      </>
    );
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(
          async () =>
            (await name.save()) ??
            ask('match:join', { invite }, (joined) => openMatch(joined, { replace: true })),
        );
      }}
    >
      {!session.named.value && <NameField draft={name} />}
      <ErrorNote error={error} />
      <button class="button primary large" disabled={!session.player.value}>
        {t('Join')}
      </button>
      <HelpLink game={match.game} />
    </form>
  );
}

function Invitation({ invite, match }: { invite: string; match: MatchView }): JSX.Element {
  const me = useShell().session.player.value;
  const host = match.seats[0]?.player ?? null;
  const title = t('{name} invites you', { name: nameOf(host, [me]) });
  const isOpen = match.status === 'waiting';
  // Whether it is rated depends on who joins: a pair has only so many rated matches a day.
  const answer = useApi('matches/:id/terms', isOpen && me ? { id: match.id, player: me.id } : null);
  useTitle(title);
  return (
    <div class="narrow stack">
      <div class="card stage stack poster">
        <span class="pop">
          <Avatar player={host} size="large" />
        </span>
        <h1>{title}</h1>
      </div>
      <div class="card stack">
        {isOpen && !answer ? (
          <Loading />
        ) : (
          <>
            <Terms match={answer?.ok ? { ...match, ...answer.value.terms } : match} />
            <Choices invite={invite} match={match} />
          </>
        )}
      </div>
    </div>
  );
}

/** A code that is no invitation's may be a group's, or else a tournament's. */
function OtherEntry({ code }: { code: string }): JSX.Element {
  const door = useApi('groups/code/:code', { code });
  const isNoGroup = door?.ok === false && door.error.code === 'not_found';
  // A pupil who signs out is led here, and their class may have had a new code since.
  const isStale = useShell().place.value.query.has('out');
  const Door = useModule(
    door?.ok ? async () => (await import('../groups/door-page.tsx')).DoorPage : undefined,
    door?.ok,
  );
  const Entry = useModule(
    isNoGroup ? async () => (await import('../tournaments/entry-page.tsx')).EntryPage : undefined,
    isNoGroup,
  );
  if (isNoGroup && isStale) return <CodePage />;
  if (isNoGroup) return Entry ? <Entry code={code} /> : <Loading />;
  return <Loaded answer={door}>{(found) => (Door ? <Door code={code} door={found} /> : <Loading />)}</Loaded>;
}

export function JoinPage({ id: invite }: { id: string }): JSX.Element {
  const answer = useApi('invites/:invite', { invite });
  if (answer?.ok === false && answer.error.code === 'not_found') return <OtherEntry code={invite} />;
  return <Loaded answer={answer}>{({ match }) => <Invitation invite={invite} match={match} />}</Loaded>;
}
