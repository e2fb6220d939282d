import type { JSX } from 'preact';
import type { RecordSort } from '../../../shared/games/meta.ts';
import type { Season, SeasonSummary } from '../../../shared/protocol/rankings.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { formatDate, formatNumber } from '../../kit/i18n/formats.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { LeaderboardTable } from './leaderboard-table.tsx';
import { RecordTable } from './record-table.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';
import { Segments, SelectField } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { presetLabel } from '../../kit/game/preset-label.ts';

const SORTS: Record<RecordSort, Message> = {
  points: msg('Points'),
  tries: msg('Tries'),
  time: msg('Time'),
};

function SeasonTable({ game, season }: { game: GameListing; season: Season }): JSX.Element {
  const { get, choose } = useQuery();
  const sort = game.recordSorts?.find((each) => each === get('sort')) ?? 'points';
  const { preset, total, leaderboard, records } = season;
  const entries = records[sort] ?? [];
  return (
    <>
      {preset !== null && game.recordSorts && game.recordSorts.length > 1 && (
        <Segments
          label={t('Ranked by')}
          value={sort}
          choices={game.recordSorts.map((value) => ({ value, label: t(SORTS[value]) }))}
          onChange={(value) => choose('sort', value)}
        />
      )}
      {leaderboard.length > 0 && <LeaderboardTable ranking={{ total, entries: leaderboard }} />}
      {entries.length > 0 && <RecordTable ranking={{ total, entries }} />}
      <p class="muted small">
        {t('Players on the board when the season ended: {count}', { count: formatNumber(total) })}
      </p>
      <a
        class="button primary"
        href={preset === null ? `leaderboard/${game.id}` : `records/${game.id}?preset=${preset}`}
      >
        {t('This season')}
      </a>
    </>
  );
}

function Seasons({ game, seasons }: { game: GameListing; seasons: SeasonSummary[] }): JSX.Element {
  const { get, choose } = useQuery();
  const id = get('season') ?? seasons[0]?.id;
  const answer = useApi('seasons/:game/:id', id === undefined ? null : { game: game.id, id });
  if (id === undefined) return <p class="empty">{t('No season has ended yet.')}</p>;
  const rankingOf = (preset: string | null): string =>
    preset === null ? t('Leaderboard') : `${t('Records')} · ${presetLabel(game, preset)}`;
  return (
    <>
      <SelectField
        label={t('Season')}
        value={id}
        choices={seasons.map((season) => ({
          value: season.id,
          label: t('{board}, until {date}', {
            board: rankingOf(season.preset),
            date: formatDate(season.endedAt),
          }),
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
      <GameHeading game={game} topic={msg('Past seasons')} />
      <Loaded answer={useApi('seasons/:game', { game: game.id })}>
        {({ seasons }) => <Seasons game={game} seasons={seasons} />}
      </Loaded>
    </section>
  );
}
