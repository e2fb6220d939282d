import type { JSX } from 'preact';
import type { Overview } from '../../../shared/protocol/admin.ts';
import { WARNING_CODES, type ServerHealth } from '../../../shared/protocol/health.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { KeyOffer } from '../players/key-offer.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { BarChart } from '../../kit/ui/bar-chart.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { Stats } from '../../kit/ui/stats.tsx';
import { WARNINGS } from './warnings.ts';
import { formatMoment } from './words.ts';

const MESSAGES = {
  now: text('Now', '当前', '目前'),
  refresh: text('Refresh', '刷新', '重新整理'),
  online: text('Online', '在线', '線上'),
  playing: text('Matches', '对局', '對局'),
  tournaments: text('Tournaments', '比赛', '比賽'),
  reported: template(
    (count: number) => (count === 1 ? '1 player is reported' : `${count} players are reported`),
    (count) => `${count} 位玩家被举报`,
    (count) => `${count} 位玩家被檢舉`,
  ),
  days: text('Matches finished each day', '每日完成的对局', '每日完成的對局'),
  servers: text('Servers', '服务器', '伺服器'),
  well: text('Running', '运行中', '運作中'),
  unwell: text('Not ready', '未就绪', '未就緒'),
  warning: text('Warning', '警告', '警告'),
  noPlay: text('Nobody can play on this server', '这台服务器暂时无法对局', '這台伺服器暫時無法對局'),
  noPlayAdvice: text(
    'It is stopping, has gone silent, or cannot use the store. Its log says why.',
    '它正在关闭、已失去联系，或无法使用存储。原因见它的日志。',
    '它正在關閉、已失去聯絡，或無法使用儲存區。原因見它的日誌。',
  ),
  ownWords: text('The server’s message', '服务器原文（英文）', '伺服器原文（英文）'),
  figures: template(
    (connections: string, memory: string, since: string) =>
      `Connections: ${connections} · ${memory} MB · since ${since}`,
    (connections, memory, since) => `${connections} 个连接 · ${memory} MB · 启动于 ${since}`,
    (connections, memory, since) => `${connections} 個連線 · ${memory} MB · 啟動於 ${since}`,
  ),
};

function Trouble({
  headline,
  advice,
  message,
}: {
  headline: Translations;
  advice?: Translations;
  message: string;
}): JSX.Element {
  const t = useText();
  return (
    <div class="notice warning">
      <b>{t(headline)}</b>
      {advice && <p>{t(advice)}</p>}
      <details class="small" open={!advice}>
        <summary>{t(MESSAGES.ownWords)}</summary>
        <p lang="en">{message}</p>
      </details>
    </div>
  );
}

function Server({ server }: { server: ServerHealth }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const { name, version, store, problem, warnings } = server;
  const [connections, memory] = [
    formatNumber(server.connections, language),
    formatNumber(server.memoryMb, language),
  ];
  return (
    <li>
      <div class="row spread">
        <b translate={false}>{name}</b>
        <span class={problem === null ? 'tag good' : 'tag bad'}>
          {t(problem === null ? MESSAGES.well : MESSAGES.unwell)}
        </span>
      </div>
      <p class="muted small">
        {`${version} · ${store === 'redis' ? 'Redis' : 'SQLite'} · `}
        {t(MESSAGES.figures, connections, memory, formatMoment(server.startedAt, language))}
      </p>
      {problem !== null && (
        <Trouble headline={MESSAGES.noPlay} advice={MESSAGES.noPlayAdvice} message={problem} />
      )}
      {warnings.map(({ code, message }) => {
        const known = WARNING_CODES.find((each) => each === code);
        const words = known ? WARNINGS[known] : { headline: MESSAGES.warning };
        return <Trouble key={code} {...words} message={message} />;
      })}
    </li>
  );
}

function Figures({ overview, reload }: { overview: Overview; reload: () => void }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const bars = overview.days.map(({ day, matches }, index, all) => ({
    label: new Date(day).toLocaleDateString(language, { month: 'short', day: 'numeric', timeZone: 'UTC' }),
    value: matches,
    marked: index === all.length - 1,
  }));
  return (
    <>
      <section class="card stage stack">
        <div class="row spread">
          <h2>{t(MESSAGES.now)}</h2>
          <button type="button" class="button outline" onClick={reload}>
            {t(MESSAGES.refresh)}
          </button>
        </div>
        <Stats
          stats={(['online', 'playing', 'tournaments'] as const).map((name) => ({
            label: t(MESSAGES[name]),
            value: formatNumber(overview[name], language),
          }))}
        />
        {overview.reported > 0 && (
          <a class="button primary" href="admin?tab=players&list=reported">
            {t(MESSAGES.reported, overview.reported)}
          </a>
        )}
      </section>
      <section class="card stack">
        <h2>{t(MESSAGES.servers)}</h2>
        <ul class="console-entries">
          {overview.servers.map((server) => (
            <Server key={server.id} server={server} />
          ))}
        </ul>
      </section>
      <KeyOffer />
      <section class="card stack">
        <h2>{t(MESSAGES.days)}</h2>
        <BarChart label={t(MESSAGES.days)} bars={bars.reverse()} />
      </section>
    </>
  );
}

export function OverviewTab(): JSX.Element {
  const { answer, reload } = useAnswer('admin:overview', {});
  return <Loaded answer={answer}>{({ overview }) => <Figures overview={overview} reload={reload} />}</Loaded>;
}
