import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { Terms } from './terms.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useOffers } from './use-offers.ts';
import { HALL_WORDS } from './offer-words.ts';

const MESSAGES = {
  waiting: template(
    (name: string) => `Waiting for ${name} to answer`,
    (name) => `等待 ${name} 回应`,
    (name) => `等待 ${name} 回應`,
  ),
  open: template(
    (name: string) => `${name} is looking for an opponent`,
    (name) => `${name} 正在找对手`,
    (name) => `${name} 正在找對手`,
  ),
  lasts: text(
    'The challenge waits 24 hours, even if they are away. You can leave this page: you are told when they accept.',
    '挑战 24 小时内有效，对方不在线也能收到。你可以离开此页面，对方接受后会通知你。',
    '挑戰 24 小時內有效，對方不在線上也能收到。你可以離開此頁面，對方接受後會通知你。',
  ),
  cancel: text('Cancel challenge', '取消挑战', '取消挑戰'),
};

/** A challenge that waits, for its sender. */
export function SentChallenge({ match, onCancel }: { match: MatchView; onCancel: () => void }): JSX.Element {
  const t = useText();
  const { challenged = null } = match;
  const answer = useApi('matches/:id/terms', { id: match.id, player: challenged?.id });
  return (
    <section class="card narrow stack">
      <div class="poster stack">
        <Avatar player={challenged} size="large" />
        <h1>{t(MESSAGES.waiting, nameOf(t, challenged))}</h1>
      </div>
      <Terms match={answer?.ok ? { ...match, ...answer.value.terms } : match} />
      <p class="muted small centred">{t(MESSAGES.lasts)}</p>
      <button type="button" class="button quiet danger" onClick={onCancel}>
        {t(MESSAGES.cancel)}
      </button>
    </section>
  );
}

/** An open match, or a challenge to the viewer, with the terms that will hold for them. */
export function OfferedSeat({ match }: { match: MatchView }): JSX.Element {
  const t = useText();
  const { id, challenged } = match;
  const answer = useApi('matches/:id/terms', { id, player: useShell().session.player.value?.id });
  const { accept, decline, error } = useOffers();
  const host = match.seats[0]?.player ?? null;
  return (
    <section class="card narrow stack">
      <div class="poster stack">
        <Avatar player={host} size="large" />
        <h1>{t(challenged ? HALL_WORDS.challenges : MESSAGES.open, nameOf(t, host))}</h1>
      </div>
      <Terms match={answer?.ok ? { ...match, ...answer.value.terms } : match} />
      <ErrorNote error={error} />
      <button type="button" class="button primary large" onClick={() => accept(id)}>
        {t(challenged ? HALL_WORDS.accept : WORDS.join)}
      </button>
      {challenged && (
        <button type="button" class="button quiet" onClick={() => decline(id)}>
          {t(HALL_WORDS.decline)}
        </button>
      )}
    </section>
  );
}
