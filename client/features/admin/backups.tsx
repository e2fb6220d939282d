import type { JSX } from 'preact';
import type { BackupStatus, LastBackup } from '../../../shared/protocol/backup.ts';
import { currentLanguage, t } from '../../kit/i18n/text.ts';
import { formatMoment } from './words.ts';

function Last({ last: { at, bytes, host, file, foreign } }: { last: LastBackup }): JSX.Element {
  const [amount, unit] = bytes < 1e6 ? [Math.ceil(bytes / 1e3), 'kilobyte'] : [bytes / 1e6, 'megabyte'];
  const size = amount.toLocaleString(currentLanguage(), { style: 'unit', unit, maximumFractionDigits: 1 });
  return (
    <>
      <p>{t('Last backup: {when} ({size})', { when: formatMoment(at), size })}</p>
      <p class="muted small console-path" translate={false}>{`${host}: ${file}`}</p>
      {foreign > 0 && (
        <p class="notice warning">
          {t(
            'That folder also has backups of another store, which are never removed. If this site has lost its data, restore one. Otherwise delete them.',
          )}
        </p>
      )}
    </>
  );
}

export function Backups({ backups: { keep, last, isOverdue } }: { backups: BackupStatus }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t('Backups')}</h2>
      {isOverdue && (
        <p class="notice warning">
          {t('A backup is overdue. See the warnings above, and the server’s log.')}
        </p>
      )}
      {last ? <Last last={last} /> : keep > 0 && <p>{t('There is no backup yet.')}</p>}
      {keep === 0 ? (
        <p class="notice warning">{t('Backups are off, because KEEP_BACKUPS is 0.')}</p>
      ) : (
        <p class="muted">
          {t('One is written each day. Number kept: {keep}. Copy one to another computer now and then.', {
            keep,
          })}
        </p>
      )}
    </section>
  );
}
