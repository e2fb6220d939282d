import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RecordSort } from '../../shared/games/game.ts';
import type { GameListing } from '../games/screens.ts';
import { text, type Translations } from '../i18n/catalogue.ts';
import { formatDuration } from '../i18n/formats.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { presetChoices } from '../parts/labels.ts';
import { useOwnQuery } from '../parts/leaderboard-table.tsx';
import { PlayerLink } from '../parts/names.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { RECORD_WORDS, RecordTable } from '../parts/record-table.tsx';
import { usePreset } from '../parts/use-preset.ts';
import { Segments } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useApi, type RouteInput } from '../ui/use-api.ts';

const MESSAGES = {
  period: text('Period', '时段', '時段'),
  all: text('All time', '总榜', '總榜'),
  today: text('Today', '今日', '今日'),
  order: text('Ranked by', '排名依据', '排名依據'),
  champions: text('Champions', '各级冠军', '各級冠軍'),
  play: text('Play solo', '开始单人游戏', '開始單人遊戲'),
};

const SORTS: Record<RecordSort, Translations> = {
  points: text('Most points', '得分最高', '得分最高'),
  tries: text('Fewest tries', '次数最少', '次數最少'),
  time: text('Shortest time', '用时最短', '用時最短'),
};

/** So that a board on a projector keeps up with a class. */
const REFRESH_MS = 5000;

type Period = 'all' | 'today';
type BoardInput = RouteInput<'records/:game/:preset'>;

function ChampionRow({ label, board }: { label: string; board: BoardInput }): JSX.Element {
  const answer = useApi('records/:game/:preset', { ...board, limit: 1 }, { everyMs: REFRESH_MS });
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
  const t = useText();
  const [preset, setPreset] = usePreset(game, 'solo');
  const [period, setPeriod] = useState<Period>('all');
  const [sort, setSort] = useState<RecordSort>('points');
  const boardOf = (each: string): BoardInput => ({ game: game.id, preset: each, period, sort });
  const answer = useApi(
    'records/:game/:preset',
    { ...boardOf(preset), ...useOwnQuery() },
    { everyMs: REFRESH_MS },
  );
  if (game.recordSorts.length === 0) return <NotFound />;

  const presets = presetChoices(t, game);
  const periods = (['all', 'today'] as const).map((value) => ({ value, label: t(MESSAGES[value]) }));
  const sorts = game.recordSorts.map((value) => ({ value, label: t(SORTS[value]) }));
  return (
    <div class="medium stack">
      <section class="card stack">
        <GameHeading game={game} topic={WORDS.records} />
        {presets.length > 1 && (
          <Segments label={t(WORDS.preset)} value={preset} choices={presets} onChange={setPreset} />
        )}
        <div class="row fill">
          <Segments<Period>
            label={t(MESSAGES.period)}
            value={period}
            choices={periods}
            onChange={setPeriod}
          />
          {sorts.length > 1 && (
            <Segments label={t(MESSAGES.order)} value={sort} choices={sorts} onChange={setSort} />
          )}
        </div>
        <Loaded answer={answer}>{(board) => <RecordTable board={board} />}</Loaded>
        <a class="button primary" href={`solo/${game.id}`}>
          {t(MESSAGES.play)}
        </a>
      </section>
      {presets.length > 1 && (
        <section class="card">
          <h2>{t(MESSAGES.champions)}</h2>
          <table class="table board">
            <thead>
              <tr>
                <th>{t(WORDS.preset)}</th>
                <th>{t(WORDS.player)}</th>
                <th class="number">{t(WORDS.points)}</th>
                <th class="number">{t(RECORD_WORDS.time)}</th>
              </tr>
            </thead>
            <tbody>
              {presets.map(({ value, label }) => (
                <ChampionRow key={value} label={label} board={boardOf(value)} />
              ))}
            </tbody>
          </table>
        </section>
      )}
    </div>
  );
}
