import type { JSX } from 'preact';
import type { ConsolePlayer } from '../../../shared/protocol/admin.ts';
import { REPORT_REASONS } from '../../../shared/protocol/players.ts';
import { t } from '../../kit/i18n/text.ts';
import { REASON_NAMES } from '../players/report-reasons.ts';
import { Name } from '../../kit/shell/names.tsx';

/** A player's name, with their role, their ban and what they are reported for. */
export function PlayerLabel({
  player,
  among,
}: {
  player: ConsolePlayer;
  among?: readonly ConsolePlayer[];
}): JSX.Element {
  const { status, admin, member, reports } = player;
  return (
    <>
      <Name player={{ ...player, deleted: status === 'deleted' || undefined }} among={among} />
      {admin && <span class="tag strong">{t('Admin')}</span>}
      {status === 'banned' && <span class="tag bad">{t('Banned')}</span>}
      {status === 'active' && member === false && <span class="tag">{t('Not a member')}</span>}
      {REPORT_REASONS.map((reason) => {
        const count = reports.filter((report) => report.reason === reason).length;
        return (
          count > 0 && <span key={reason} class="tag warning">{`${t(REASON_NAMES[reason])} × ${count}`}</span>
        );
      })}
    </>
  );
}
