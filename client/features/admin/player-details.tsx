import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { ConsolePlayer, ReportView } from '../../../shared/protocol/admin.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { REASON_NAMES } from '../players/report-reasons.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useRequest, type Ask } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { ErrorNote, Loaded } from '../../kit/ui/loaded.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { PlayerLabel } from './player-label.tsx';
import { useCarefulQuestion } from './use-careful-question.ts';
import { consoleName, formatMoment, playerPath } from './words.ts';

const MESSAGES = {
  ban: msg('Ban'),
  delete: msg('Delete'),
  expel: msg('Expel'),
};

const QUESTIONS = {
  ban: msg(
    'Ban “{name}”? Their matches are resigned, and their name leaves the boards and every page. You can unban them later.',
  ),
  delete: msg('Delete “{name}”, with their ratings and records? This cannot be undone.'),
  expel: msg(
    'Expel “{name}”? They are disconnected at once, and their ratings and matches stay. Any open invitation lets them back, so withdraw those that they know.',
  ),
};

function Report({ report, name }: { report: ReportView; name: string }): JSX.Element {
  return (
    <li>
      <div class="row spread">
        <b>{t(REASON_NAMES[report.reason])}</b>
        <time class="muted small">{formatMoment(report.at)}</time>
      </div>
      {report.name !== name && (
        <p>
          {t('Their name then: {name}', {
            name: consoleName({ id: '', name: report.name, status: 'active' }),
          })}
        </p>
      )}
      {report.entrantName && report.entrantName !== name && (
        <p>
          {t('Their name in that tournament: {name}', {
            name: consoleName({ id: '', name: report.entrantName, status: 'active' }),
          })}
        </p>
      )}
      <div class="row spread">
        <a class="button quiet" href={playerPath(report.by.id)}>
          {t('From')} <bdi translate={false}>{consoleName(report.by)}</bdi>
        </a>
        {report.match !== null && (
          <a class="button quiet" href={`m/${report.match}`}>
            {t('See the match')}
          </a>
        )}
      </div>
    </li>
  );
}

function Details({ player, onChanged }: { player: ConsolePlayer; onChanged: () => void }): JSX.Element {
  const field = useId();
  const { question } = useDevice();
  const confirm = useCarefulQuestion();
  const { session } = useShell();
  const { run, ask, error, isBusy } = useRequest();
  const { id, status, reports, joinedAt } = player;
  const [name, setName] = useState(t('Player {tag}', { tag: id.slice(0, 4) }));
  const [code, setCode] = useState<string | null>(null);
  const isSettled = useSettled([question.value === null, status, player.member, reports.length, code].join());

  const change: Ask = (...request) => ask(...request).finally(onChanged);

  const act = (action: 'ban' | 'unban' | 'delete' | 'expel' | 'dismiss') => (): void =>
    run(async () => {
      const asks = action !== 'unban' && action !== 'dismiss';
      if (asks && !(await confirm(t(QUESTIONS[action], { name: consoleName(player) }), t(MESSAGES[action]))))
        return null;
      return change(`admin:${action}`, { id });
    });

  const recover = (): void => run(() => change('admin:recover', { id }, (link) => setCode(link.code)));

  const canRecover = status === 'active' && !player.admin;
  return (
    <div class={isSettled ? 'stack' : 'stack settling'}>
      <section class="card stack">
        <h2 class="row" aria-live="polite">
          <PlayerLabel player={player} />
        </h2>
        <p class="muted small">
          <span translate={false}>{id}</span>
          <br />
          {joinedAt !== null && t('Joined {date}', { date: formatMoment(joinedAt) })}
        </p>
        {status !== 'deleted' && (
          <form
            class="field-and-button"
            onSubmit={(event) => {
              event.preventDefault();
              run(() => change('admin:rename', { id, name }));
            }}
          >
            <div class="field">
              <label for={field}>{t('New name')}</label>
              <input
                id={field}
                class="input"
                dir="auto"
                autocomplete="off"
                maxLength={300}
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
                onKeyDown={ignoreComposingEnter}
              />
            </div>
            <button class="button" aria-disabled={isBusy}>
              {t('Rename')}
            </button>
          </form>
        )}
        {status !== 'deleted' && id !== session.player.value?.id && (
          <div class="even">
            {player.member && !player.admin && (
              <button type="button" class="button" aria-disabled={isBusy} onClick={act('expel')}>
                {t('Expel')}
              </button>
            )}
            <button
              type="button"
              class={status === 'banned' ? 'button' : 'button danger'}
              aria-disabled={isBusy}
              onClick={act(status === 'banned' ? 'unban' : 'ban')}
            >
              {t(status === 'banned' ? 'Unban' : 'Ban')}
            </button>
            <button type="button" class="button danger" aria-disabled={isBusy} onClick={act('delete')}>
              {t('Delete')}
            </button>
          </div>
        )}
        <div class="row fill">
          <a class="button outline" href={`player/${id}`}>
            {t('Their page')}
          </a>
          {canRecover && code === null && (
            <button type="button" class="button outline" aria-disabled={isBusy} onClick={recover}>
              {t('Make a recovery link')}
            </button>
          )}
        </div>
        {status !== 'deleted' && <ErrorNote error={error} />}
        {canRecover && code !== null && (
          <>
            <p class="notice warning" role="status">
              {t(
                'Give this only to that player. It works once, for 24 hours. Using it signs their other devices out, and voids their key.',
              )}
            </p>
            <SharedLink path={`move#${code}`} />
          </>
        )}
      </section>
      {reports.length > 0 && (
        <section class="card stack">
          <h2>{t('Reports')}</h2>
          <ul class="console-entries">
            {reports.map((report) => (
              <Report key={report.by.id + report.reason} report={report} name={player.name} />
            ))}
          </ul>
          <button type="button" class="button" aria-disabled={isBusy} onClick={act('dismiss')}>
            {t('Dismiss the reports')}
          </button>
        </section>
      )}
    </div>
  );
}

export function PlayerDetails({ id }: { id: string }): JSX.Element {
  const { answer, reload } = useAnswer('admin:players', { query: id });
  useEffect(() => scrollTo(0, 0), []);
  return (
    <Loaded answer={answer}>
      {({ players: [player] }) =>
        player?.id === id ? (
          <Details player={player} onChanged={reload} />
        ) : (
          <p class="empty">{t('There is no such player.')}</p>
        )
      }
    </Loaded>
  );
}
