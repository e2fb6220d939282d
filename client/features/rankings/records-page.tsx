import type { JSX } from 'preact';
import type { RecordSort } from '../../../shared/games/meta.ts';
import type { RecordEntry } from '../../../shared/protocol/rankings.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { GameTabs } from '../../kit/game/game-tabs.tsx';
import { presetChoices } from '../matches/labels.ts';
import { useOwnQuery } from './ranking-table.tsx';
import { PlayerLink } from '../../kit/shell/names.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { Pager } from '../../kit/ui/pager.tsx';
import { Podium } from '../../kit/shell/podium.tsx';
import { RecordTable } from './record-table.tsx';
import { RefreshSwitch, useRefresh } from './refresh.tsx';
import { SeasonsLink } from './seasons-link.tsx';
import { usePreset } from '../../kit/game/use-preset.ts';
import { useLastPage, useQuery } from '../../kit/shell/use-query.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi, type RouteInput } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  all: msg('All time'),
  today: msg('Today'),
};

const SORTS: Record<RecordSort, Message> = {
  points: msg('Most points'),
  tries: msg('Fewest tries', { context: 'used' }),
  time: msg('Shortest time'),
};

const PAGE_SIZE = 25;

type Period = 'all' | 'today';
type RankingInput = RouteInput<'records/:game/:preset'>;

function detailOf({ points, ms, tries = 0 }: RecordEntry, sort: RecordSort): string {
  return sort === 'points'
    ? t('{points} pts', { points })
    : sort === 'tries'
      ? t('{tries, plural, one {# try} other {# tries}}', { tries, context: 'used' })
      : formatDuration(ms);
}

function ChampionRow({ label, ranking }: { label: string; ranking: RankingInput }): JSX.Element {
  const answer = useApi('records/:game/:preset', { ...ranking, limit: 1 }, useRefresh());
  const best = answer?.ok ? answer.value.entries[0] : undefined;
  return (
    <tr>
      <th scope="row">{label}</th>
      <td class="who">{best ? <PlayerLink player={best.player} among={[]} /> : '–'}</td>
      <td class="number">{best?.points}</td>
      <td class="number">{best && formatDuration(best.ms)}</td>
    </tr>
  );
}

export function RecordsPage({ game }: { game: GameListing }): JSX.Element {
  const [lastPreset, setPreset] = usePreset(game, 'solo');
  const { get, choose, page, setPage } = useQuery();
  const preset = Object.keys(game.presets).find((each) => each === get('preset')) ?? lastPreset;
  const period = get('period') === 'today' ? 'today' : 'all';
  const sort = game.recordSorts?.find((each) => each === get('sort')) ?? 'points';
  const rankingOf = (each: string): RankingInput => ({ game: game.id, preset: each, period, sort });
  const answer = useApi(
    'records/:game/:preset',
    { ...rankingOf(preset), offset: page * PAGE_SIZE, limit: PAGE_SIZE, ...useOwnQuery() },
    useRefresh(),
  );
  useLastPage(answer?.ok ? answer.value.total : undefined, PAGE_SIZE);
  if (!game.recordSorts) return <NotFound />;

  const leaders = answer?.ok && page === 0 ? answer.value.entries : [];
  const presets = presetChoices(game);
  const periods = (['all', 'today'] as const).map((value) => ({ value, label: t(MESSAGES[value]) }));
  const sorts = game.recordSorts.map((value) => ({ value, label: t(SORTS[value]) }));
  return (
    <div class="medium stack">
      <div class="card stage stack">
        <GameHeading game={game} topic={msg('Records')} />
        <GameTabs games={GAMES.filter(({ recordSorts }) => recordSorts)} current={game} />
        <Podium places={leaders.map((entry) => ({ ...entry, detail: detailOf(entry, sort) }))} />
      </div>
      <div class="card stack">
        {presets.length > 1 && (
          <Segments
            label={t('Preset')}
            value={preset}
            choices={presets}
            onChange={(next) => {
              setPreset(next);
              choose('preset', next);
            }}
          />
        )}
        <div class="row fill">
          <Segments<Period>
            label={t('Period')}
            value={period}
            choices={periods}
            onChange={(next) => choose('period', next)}
          />
          {sorts.length > 1 && (
            <Segments
              label={t('Ranked by')}
              value={sort}
              choices={sorts}
              onChange={(next) => choose('sort', next)}
            />
          )}
        </div>
        <Loaded answer={answer}>{(ranking) => <RecordTable ranking={ranking} />}</Loaded>
        <Pager
          page={page}
          hasMore={answer?.ok === true && answer.value.total > (page + 1) * PAGE_SIZE}
          onChange={setPage}
        />
        <a class="button primary" href={`solo/${game.id}`}>
          {t('Play solo')}
        </a>
        <RefreshSwitch />
        <SeasonsLink game={game.id} preset={preset} />
      </div>
      {presets.length > 1 && (
        <section class="card">
          <h2>{t('Champions')}</h2>
          <div class="scrolls ranking-frame">
            <table class="table ranking">
              <thead>
                <tr>
                  <th>{t('Preset')}</th>
                  <th>{t('Player')}</th>
                  <th class="number">{t('Points')}</th>
                  <th class="number">{t('Time')}</th>
                </tr>
              </thead>
              <tbody>
                {presets.map(({ value, label }) => (
                  <ChampionRow key={value} label={label} ranking={rankingOf(value)} />
                ))}
              </tbody>
            </table>
          </div>
        </section>
      )}
    </div>
  );
}
