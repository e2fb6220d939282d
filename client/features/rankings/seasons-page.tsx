import type { JSX } from 'preact';
import type { RecordSort } from '../../../shared/games/meta.ts';
import type { Season, SeasonSummary } from '../../../shared/protocol/rankings.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { formatDate, formatNumber } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { LeaderboardTable } from './leaderboard-table.tsx';
import { RECORD_WORDS, RecordTable } from './record-table.tsx';
import { PAST_SEASONS } from './seasons-link.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';
import { Segments, SelectField } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  season: text('Season', '赛季', '賽季'),
  order: text('Ranked by', '排名依据', '排名依據'),
  none: text('No season has ended yet.', '还没有已结束的赛季。', '還沒有已結束的賽季。'),
  until: template(
    (board: string, date: string) => `${board}, until ${date}`,
    (board, date) => `${board}，截至 ${date}`,
    (board, date) => `${board}，截至 ${date}`,
  ),
  total: template(
    (count: string) => `Players on the board when the season ended: ${count}`,
    (count) => `赛季结束时共有 ${count} 人上榜`,
    (count) => `賽季結束時共有 ${count} 人上榜`,
  ),
  now: text('This season', '本赛季', '本賽季'),
};

const SORTS: Record<RecordSort, Translations> = {
  points: WORDS.points,
  tries: RECORD_WORDS.tries,
  time: RECORD_WORDS.time,
};

function SeasonTable({ game, season }: { game: GameListing; season: Season }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const { get, choose } = useQuery();
  const sort = game.recordSorts.find((each) => each === get('sort')) ?? 'points';
  const { preset, total, leaderboard, records } = season;
  const entries = records[sort] ?? [];
  return (
    <>
      {preset !== null && game.recordSorts.length > 1 && (
        <Segments
          label={t(MESSAGES.order)}
          value={sort}
          choices={game.recordSorts.map((value) => ({ value, label: t(SORTS[value]) }))}
          onChange={(value) => choose('sort', value)}
        />
      )}
      {leaderboard.length > 0 && <LeaderboardTable board={{ total, entries: leaderboard }} />}
      {entries.length > 0 && <RecordTable board={{ total, entries }} />}
      <p class="muted small">{t(MESSAGES.total, formatNumber(total, language))}</p>
      <a
        class="button primary"
        href={preset === null ? `leaderboard/${game.id}` : `records/${game.id}?preset=${preset}`}
      >
        {t(MESSAGES.now)}
      </a>
    </>
  );
}

function Seasons({ game, seasons }: { game: GameListing; seasons: SeasonSummary[] }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const { get, choose } = useQuery();
  const id = get('season') ?? seasons[0]?.id;
  const answer = useApi('seasons/:game/:id', id === undefined ? null : { game: game.id, id });
  if (id === undefined) return <p class="empty">{t(MESSAGES.none)}</p>;
  const boardOf = (preset: string | null): string =>
    preset === null
      ? t(WORDS.leaderboard)
      : `${t(WORDS.records)} · ${t(game.presets[preset] ?? WORDS.custom)}`;
  return (
    <>
      <SelectField
        label={t(MESSAGES.season)}
        value={id}
        choices={seasons.map((season) => ({
          value: season.id,
          label: t(MESSAGES.until, boardOf(season.preset), formatDate(season.endedAt, language)),
        }))}
        onChange={(value) => choose('season', value)}
      />
      <Loaded answer={answer}>{({ season }) => <SeasonTable game={game} season={season} />}</Loaded>
    </>
  );
}

export function SeasonsPage({ game }: { game: GameListing }): JSX.Element {
  return (
    <section class="card medium stack">
      <GameHeading game={game} topic={PAST_SEASONS} />
      <Loaded answer={useApi('seasons/:game', { game: game.id })}>
        {({ seasons }) => <Seasons game={game} seasons={seasons} />}
      </Loaded>
    </section>
  );
}
