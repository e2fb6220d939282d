import type { JSX } from 'preact';
import type { Overview } from '../../../shared/protocol/admin.ts';
import { WARNING_CODES, type ServerHealth } from '../../../shared/protocol/health.ts';
import { currentLanguage, msg, t, type Message } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { KeyOffer } from '../players/key-offer.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { BarChart } from '../../kit/ui/bar-chart.tsx';
import { isOwnComputer } from '../../kit/ui/firewall-help.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { Stats } from '../../kit/ui/stats.tsx';
import { AddressCard } from './address-card.tsx';
import { Backups } from './backups.tsx';
import { WARNINGS } from './warnings.ts';
import { formatMoment } from './words.ts';

const MESSAGES = {
  online: msg('Online', { context: 'number of players' }),
  playing: msg('Matches'),
  tournaments: msg('Tournaments'),
};

function Trouble({
  headline,
  advice,
  message,
}: {
  headline: Message;
  advice?: Message;
  message: string;
}): JSX.Element {
  return (
    <div class="notice warning">
      <b>{t(headline)}</b>
      {advice && <p>{t(advice)}</p>}
      <details class="small" open={!advice}>
        <summary>{t('The server’s message')}</summary>
        <p lang="en">{message}</p>
      </details>
    </div>
  );
}

function Server({ server }: { server: ServerHealth }): JSX.Element {
  const { name, version, store, problem, warnings } = server;
  const [connections, memory] = [formatNumber(server.connections), formatNumber(server.memoryMb)];
  return (
    <li>
      <div class="row spread">
        <b translate={false}>{name}</b>
        <span class={problem === null ? 'tag good' : 'tag bad'}>
          {t(problem === null ? 'Running' : 'Not ready')}
        </span>
      </div>
      <p class="muted small">
        {`${version} · ${store === 'redis' ? 'Redis' : 'SQLite'} · `}
        {t('Connections: {connections} · {memory} MB · since {since}', {
          connections,
          memory,
          since: formatMoment(server.startedAt),
        })}
      </p>
      {problem !== null && (
        <Trouble
          headline={msg('Nobody can play on this server')}
          advice={msg('It is stopping, has gone silent, or cannot use the store. Its log says why.')}
          message={problem}
        />
      )}
      {warnings.map(({ code, message }) => {
        const known = WARNING_CODES.find((each) => each === code);
        const words = known ? WARNINGS[known] : { headline: msg('Warning') };
        return <Trouble key={code} {...words} message={message} />;
      })}
    </li>
  );
}

function Figures({ overview, reload }: { overview: Overview; reload: () => void }): JSX.Element {
  const { answer: backups, reload: reloadBackups } = useAnswer('admin:backups', {});
  const refresh = (): void => {
    reload();
    reloadBackups();
  };
  const bars = overview.days.map(({ day, matches }, index, all) => ({
    label: new Date(day).toLocaleDateString(currentLanguage(), {
      month: 'short',
      day: 'numeric',
      timeZone: 'UTC',
    }),
    value: matches,
    marked: index === all.length - 1,
  }));
  return (
    <>
      {isOwnComputer() && <AddressCard />}
      <section class="card stage stack">
        <div class="row spread">
          <h2>{t('Now')}</h2>
          <button type="button" class="button outline" onClick={refresh}>
            {t('Refresh')}
          </button>
        </div>
        <Stats
          stats={(['online', 'playing', 'tournaments'] as const).map((name) => ({
            label: t(MESSAGES[name]),
            value: formatNumber(overview[name]),
          }))}
        />
        {overview.reported > 0 && (
          <a class="button primary" href="admin?tab=players&list=reported">
            {t('{count, plural, one {# player is reported} other {# players are reported}}', {
              count: overview.reported,
            })}
          </a>
        )}
      </section>
      <section class="card stack">
        <h2>{t('Servers')}</h2>
        <ul class="console-entries">
          {overview.servers.map((server) => (
            <Server key={server.id} server={server} />
          ))}
        </ul>
      </section>
      {backups?.ok && <Backups backups={backups.value.backups} />}
      <KeyOffer />
      <section class="card stack">
        <h2>{t('Matches finished each day')}</h2>
        <BarChart label={t('Matches finished each day')} bars={bars.reverse()} />
      </section>
    </>
  );
}

export function OverviewTab(): JSX.Element {
  const { answer, reload } = useAnswer('admin:overview', {});
  return <Loaded answer={answer}>{({ overview }) => <Figures overview={overview} reload={reload} />}</Loaded>;
}
