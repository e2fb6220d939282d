import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REPORT_REASONS, type ReportReason, type Profile } from '../../../shared/protocol/players.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { ChoiceCards, Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { REASON_NAMES } from './report-reasons.ts';
import { useAccount } from './use-account.ts';

const MESSAGES = {
  title: template(
    (name: string) => `Report ${name}`,
    (name) => `举报 ${name}`,
    (name) => `檢舉 ${name}`,
  ),
  reason: text('Reason', '原因', '原因'),
  send: text('Send report', '提交举报', '送出檢舉'),
  back: text('Go back', '返回', '返回'),
  close: text('Close', '关闭', '關閉'),
  sent: text(
    'Thank you. The site’s admins can see your report. The player is not told.',
    '谢谢，本站管理员可以看到你的举报。对方不会收到通知。',
    '謝謝，本站管理員可以看到你的檢舉。對方不會收到通知。',
  ),
  tooMany: text(
    'You have sent many reports. Try again in an hour.',
    '你提交的举报太多，请一小时后再试。',
    '你送出的檢舉太多，請一小時後再試。',
  ),
  console: text('Open in the console', '在管理后台打开', '在管理後台開啟'),
};

const HINTS: Record<ReportReason, Translations> = {
  name: text('Rude, hateful, or posing as someone', '粗俗、辱骂或冒充他人', '粗俗、辱罵或冒充他人'),
  cheating: text('A program’s help, or arranged wins', '使用程序辅助或刷分', '使用程式輔助或洗分'),
  stalling: text('Letting the clock run on purpose', '故意耗时间不走', '故意耗時間不走'),
};

interface Props {
  players: readonly Profile[];
  match: string | undefined;
  onClose: () => void;
}

export function ReportDialog({ players, match, onClose }: Props): JSX.Element | null {
  const t = useText();
  const { account } = useAccount();
  const { send, error } = useRequest();
  const [chosen, setChosen] = useState(players[0]?.id);
  const [reason, setReason] = useState<ReportReason>('name');
  const [isSent, setSent] = useState(false);
  const player = players.find(({ id }) => id === chosen) ?? players[0];
  if (!player) return null;

  const report = (): void => send('player:report', { id: player.id, reason, match }, () => setSent(true));

  return (
    <Dialog labelledBy="report-title" onClose={onClose}>
      <div class="stack">
        <h2 id="report-title">{t(MESSAGES.title, nameOf(t, player, players))}</h2>
        {isSent ? (
          <p class="notice good" role="status">
            {t(MESSAGES.sent)}
          </p>
        ) : (
          <>
            {players.length > 1 && (
              <Segments
                label={t(WORDS.player)}
                value={player.id}
                choices={players.map((each) => ({ value: each.id, label: nameOf(t, each, players) }))}
                onChange={setChosen}
              />
            )}
            <ChoiceCards
              label={t(MESSAGES.reason)}
              value={reason}
              choices={REPORT_REASONS.map((value) => ({
                value,
                label: t(REASON_NAMES[value]),
                hint: t(HINTS[value]),
              }))}
              onChange={setReason}
            />
          </>
        )}
        {error?.code === 'rate_limited' ? (
          <p class="error" role="alert">
            {t(MESSAGES.tooMany)}
          </p>
        ) : (
          <ErrorNote error={error} />
        )}
        <div class="row fill">
          <button type="button" class="button" onClick={onClose}>
            {t(isSent ? MESSAGES.close : MESSAGES.back)}
          </button>
          {!isSent && (
            <button type="button" class="button primary" onClick={report}>
              {t(MESSAGES.send)}
            </button>
          )}
        </div>
        {account?.admin && (
          <a class="button quiet" href={`admin?tab=players&id=${player.id}`}>
            {t(MESSAGES.console)}
          </a>
        )}
      </div>
    </Dialog>
  );
}
