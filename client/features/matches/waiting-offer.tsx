import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { Terms } from './terms.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useOffers } from './use-offers.ts';

/** A challenge that waits, for its sender. */
export function SentChallenge({ match, onCancel }: { match: MatchView; onCancel: () => void }): JSX.Element {
  const { challenged = null } = match;
  const answer = useApi('matches/:id/terms', { id: match.id, player: challenged?.id });
  return (
    <section class="card narrow stack">
      <div class="poster stack">
        <Avatar player={challenged} size="large" />
        <h1>{t('Waiting for {name} to answer', { name: nameOf(challenged) })}</h1>
      </div>
      <Terms match={answer?.ok ? { ...match, ...answer.value.terms } : match} />
      <p class="muted small centred">
        {t(
          match.clock?.daysPerMove
            ? 'The challenge waits 14 days, even if they are away. You can leave this page: you are told when they accept.'
            : 'The challenge waits 24 hours, even if they are away. You can leave this page: you are told when they accept.',
        )}
      </p>
      <button type="button" class="button quiet danger" onClick={onCancel}>
        {t('Cancel challenge')}
      </button>
    </section>
  );
}

/** An open match, or a challenge to the viewer, with the terms that will hold for them. */
export function OfferedSeat({ match }: { match: MatchView }): JSX.Element {
  const { id, challenged } = match;
  const answer = useApi('matches/:id/terms', { id, player: useShell().session.player.value?.id });
  const { accept, decline, error } = useOffers();
  const host = match.seats[0]?.player ?? null;
  return (
    <section class="card narrow stack">
      <div class="poster stack">
        <Avatar player={host} size="large" />
        <h1>
          {t(challenged ? '{name} challenges you' : '{name} is looking for an opponent', {
            name: nameOf(host),
          })}
        </h1>
      </div>
      <Terms match={answer?.ok ? { ...match, ...answer.value.terms } : match} />
      <ErrorNote error={error} />
      <button type="button" class="button primary large" onClick={() => accept(id)}>
        {t(challenged ? 'Accept' : 'Join')}
      </button>
      {challenged && (
        <button type="button" class="button quiet" onClick={() => decline(id)}>
          {t('Decline')}
        </button>
      )}
    </section>
  );
}
