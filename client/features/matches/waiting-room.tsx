import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { OfferedSeat, SentChallenge } from './waiting-offer.tsx';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { Terms } from './terms.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';

const MESSAGES = {
  send: text('Send this to a friend', '把邀请发给朋友', '把邀請傳給朋友'),
  waiting: text('Waiting for the second player', '等待第二位玩家', '等待第二位玩家'),
  open: text('Anyone can join from the home page', '任何人都可以从首页加入', '任何人都可以從首頁加入'),
  code: text(
    'Or they type this code on the home page:',
    '也可以让对方在首页输入邀请码：',
    '也可以請對方在首頁輸入邀請碼：',
  ),
  lasts: text(
    'It lasts 24 hours. You can leave this page meanwhile.',
    '邀请 24 小时内有效，期间你可以离开此页面。',
    '邀請 24 小時內有效，期間你可以離開此頁面。',
  ),
  listedWhile: text(
    'It is listed while you have any page of this site open.',
    '只要你开着本站的任一页面，它就会显示在首页。',
    '只要你開著本站的任一頁面，它就會顯示在首頁。',
  ),
  cancel: text('Cancel invitation', '取消邀请', '取消邀請'),
};

export function WaitingRoom({ match }: { match: MatchView }): JSX.Element {
  const t = useText();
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
        {t(!invite ? MESSAGES.waiting : origin === 'open' ? MESSAGES.open : MESSAGES.send)}
      </h1>
      <Terms match={match} />
      {invite && (
        <>
          <SharedLink path={`join/${invite}`} />
          <div class="centred">
            <p class="muted small">{t(MESSAGES.code)}</p>
            <p class="figure code">{invite.toUpperCase().replace(/^.{4}/, '$&-')}</p>
            <p class="muted small">{t(origin === 'open' ? MESSAGES.listedWhile : MESSAGES.lasts)}</p>
          </div>
          <button type="button" class="button quiet danger" onClick={cancel}>
            {t(MESSAGES.cancel)}
          </button>
        </>
      )}
    </section>
  );
}
