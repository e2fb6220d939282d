import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/views.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { SharedLink } from '../../parts/shared-link.tsx';
import { Terms } from '../../parts/terms.tsx';
import { useShell } from '../../shell/context.ts';

const MESSAGES = {
  send: text('Send this to a friend', '把邀请发给朋友', '把邀請傳給朋友'),
  waiting: text('Waiting for the second player', '等待第二位玩家', '等待第二位玩家'),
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
  cancel: text('Cancel invitation', '取消邀请', '取消邀請'),
};

export function WaitingRoom({ match }: { match: MatchView }): JSX.Element {
  const t = useText();
  const { session, go } = useShell();
  const { id, invite } = match;

  async function cancel(): Promise<void> {
    await session.client.peek().request('match:resign', { id });
    go('./');
  }

  return (
    <section class="card narrow stack">
      <h1 class="centred">{t(invite ? MESSAGES.send : MESSAGES.waiting)}</h1>
      <Terms match={match} />
      {invite && (
        <>
          <SharedLink path={`join/${invite}`} />
          <div class="centred">
            <p class="muted small">{t(MESSAGES.code)}</p>
            <p class="figure code">{invite.toUpperCase().replace(/^.{4}/, '$&-')}</p>
            <p class="muted small">{t(MESSAGES.lasts)}</p>
          </div>
          <button type="button" class="button quiet danger" onClick={() => void cancel()}>
            {t(MESSAGES.cancel)}
          </button>
        </>
      )}
    </section>
  );
}
