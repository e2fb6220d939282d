import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { OfferedSeat, SentChallenge } from './waiting-offer.tsx';
import { t } from '../../kit/i18n/text.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { Terms } from './terms.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';

export function WaitingRoom({ match }: { match: MatchView }): JSX.Element {
  const { session, go } = useShell();
  const { send } = useRequest();
  const { id, invite, you, origin, challenged } = match;

  // If the opening has passed meanwhile, this is refused, and the page shows the match.
  const cancel = (): void => send('match:abort', { id }, () => go('./'));

  if (challenged && you !== null) return <SentChallenge match={match} onCancel={cancel} />;
  if (you === null && (challenged ? challenged.id === session.player.value?.id : origin === 'open'))
    return <OfferedSeat match={match} />;

  return (
    <section class="card narrow stack">
      <h1 class="centred">
        {t(
          !invite
            ? 'Waiting for the second player'
            : origin === 'open'
              ? 'Anyone can join from the home page'
              : 'Send this to a friend',
        )}
      </h1>
      <Terms match={match} />
      {invite && (
        <>
          <SharedLink path={`join/${invite}`} />
          <div class="centred">
            <p class="muted small">{t('Or they type this code on the home page:')}</p>
            <p class="figure code">{invite.toUpperCase().replace(/^.{4}/, '$&-')}</p>
            <p class="muted small">
              {t(
                origin === 'open'
                  ? 'It is listed while you have any page of this site open.'
                  : match.clock?.daysPerMove
                    ? 'It lasts 14 days. You can leave this page meanwhile.'
                    : 'It lasts 24 hours. You can leave this page meanwhile.',
              )}
            </p>
          </div>
          <button type="button" class="button quiet danger" onClick={cancel}>
            {t('Cancel invitation')}
          </button>
        </>
      )}
    </section>
  );
}
