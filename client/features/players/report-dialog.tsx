import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REPORT_REASONS, type ReportReason, type Profile } from '../../../shared/protocol/players.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { ChoiceCards, Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { REASON_NAMES } from './report-reasons.ts';
import { useAccount } from './use-account.ts';

const HINTS: Record<ReportReason, Message> = {
  name: msg('Rude, hateful, or posing as someone'),
  cheating: msg('A program’s help, or arranged wins'),
  stalling: msg('Letting the clock run on purpose'),
};

interface Props {
  players: readonly Profile[];
  match: string | undefined;
  onClose: () => void;
}

export function ReportDialog({ players, match, onClose }: Props): JSX.Element | null {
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
        <h2 id="report-title">{t('Report {name}', { name: nameOf(player, players) })}</h2>
        {isSent ? (
          <p class="notice good" role="status">
            {t('Thank you. The site’s admins can see your report. The player is not told.')}
          </p>
        ) : (
          <>
            {players.length > 1 && (
              <Segments
                label={t('Player')}
                value={player.id}
                choices={players.map((each) => ({ value: each.id, label: nameOf(each, players) }))}
                onChange={setChosen}
              />
            )}
            <ChoiceCards
              label={t('Reason')}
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
        {error?.code === 'rate_limited' && !error.budget ? (
          <p class="error" role="alert">
            {t('You have sent many reports. Try again in an hour.')}
          </p>
        ) : (
          <ErrorNote error={error} />
        )}
        <div class="row fill">
          <button type="button" class="button" onClick={onClose}>
            {t(isSent ? 'Close' : 'Go back')}
          </button>
          {!isSent && (
            <button type="button" class="button primary" onClick={report}>
              {t('Send report')}
            </button>
          )}
        </div>
        {account?.admin && (
          <a class="button quiet" href={`admin?tab=players&id=${player.id}`}>
            {t('Open in the console')}
          </a>
        )}
      </div>
    </Dialog>
  );
}
