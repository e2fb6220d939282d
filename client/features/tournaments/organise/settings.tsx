import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { ADMITS } from '../../../../shared/protocol/tournaments.ts';
import type { GameListing } from '../../../kit/game/screens.ts';
import { template, text } from '../../../kit/i18n/catalogue.ts';
import { useText, type Translator } from '../../../kit/i18n/use-text.ts';
import { WORDS } from '../../../kit/i18n/words.ts';
import { presetChoices } from '../../matches/labels.ts';
import { useScreens } from '../../../kit/game/use-screens.ts';
import { SelectField, SwitchField } from '../../../kit/ui/fields.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import type { Draft } from './draft.ts';

const MESSAGES = {
  expected: text('About how many people', '大约多少人', '大約多少人'),
  rounds: text('Rounds', '轮数', '輪數'),
  byField: text('To suit the field', '按人数决定', '依人數決定'),
  length: text('Lasts', '时长', '時長'),
  clock: text('Time for each player', '每方时间', '每方時間'),
  increment: text('Added each move', '每步加时', '每步加時'),
  pause: text('Between rounds', '每轮间隔', '每輪間隔'),
  byHand: text('Until I say', '等我宣布', '等我宣布'),
  showUp: text('Time to show up', '到场时限', '到場時限'),
  admits: text('Open to', '参赛者', '參賽者'),
  people: text('People', '真人', '真人'),
  bots: text('Bots', '机器人', '機器人'),
  both: text('People and bots', '真人和机器人', '真人和機器人'),
  startsAt: text('Start by itself at (optional)', '自动开始时间（可不填）', '自動開始時間（可不填）'),
  listed: text(
    'Show on the home page, for anyone to enter',
    '在首页公开，任何人都能参加',
    '在首頁公開，任何人都能參加',
  ),
  rated: text('Rated', '计入等级分', '計入等級分'),
  seconds: template(
    (count: number) => `${count} s`,
    (count) => `${count} 秒`,
    (count) => `${count} 秒`,
  ),
  minutes: template(
    (count: number) => `${count} min`,
    (count) => `${count} 分钟`,
    (count) => `${count} 分鐘`,
  ),
};

export interface DraftProps {
  draft: Draft;
  change: (part: Partial<Draft>) => void;
}

/** The usual values, and the current one, which a copied tournament may have brought. */
const including = (current: number | null, usual: number[]): number[] =>
  [...new Set(current === null ? usual : [...usual, current])].sort((left, right) => left - right);

const counts = (values: number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }));

function times(
  t: Translator,
  currentMs: number | null,
  seconds: number[],
): { value: number; label: string }[] {
  return including(
    currentMs,
    seconds.map((each) => each * 1000),
  ).map((value) => ({
    value,
    label:
      value > 0 && value % 60_000 === 0
        ? t(MESSAGES.minutes, value / 60_000)
        : t(MESSAGES.seconds, value / 1000),
  }));
}

/** The fields that decide how long it takes. */
export function LengthFields({ draft, change, hasRoster }: DraftProps & { hasRoster: boolean }): JSX.Element {
  const t = useText();
  const { format, clock } = draft;
  return (
    <div class="fields">
      {format === 'swiss' && (
        <SelectField<number | null>
          label={t(MESSAGES.rounds)}
          value={draft.rounds}
          choices={[
            { value: null, label: t(MESSAGES.byField) },
            ...counts(Array.from({ length: 20 }, (_, index) => index + 1)),
          ]}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      {format === 'arena' && (
        <SelectField
          label={t(MESSAGES.length)}
          value={draft.minutes}
          choices={including(draft.minutes, [5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180]).map(
            (value) => ({
              value,
              label: t(MESSAGES.minutes, value),
            }),
          )}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      {clock && (
        <SelectField
          label={t(MESSAGES.clock)}
          value={clock.initialMs}
          choices={times(t, clock.initialMs, [60, 120, 180, 240, 300, 480, 600, 900, 1200, 1800, 3600])}
          onChange={(initialMs) => change({ clock: { ...clock, initialMs } })}
        />
      )}
      {!hasRoster &&
        (format === 'round_robin' || format === 'knockout' || (format === 'swiss' && !draft.rounds)) && (
          <SelectField
            label={t(MESSAGES.expected)}
            value={draft.expected}
            choices={counts(
              including(draft.expected, [4, 6, 8, 10, 12, 16, 20, 30, 50, 100, 250, 500, 2000]),
            )}
            onChange={(expected) => change({ expected })}
          />
        )}
    </div>
  );
}

function RulesFields({ draft, change, game }: DraftProps & { game: GameListing }): JSX.Element {
  const t = useText();
  const screens = useScreens(game);
  const games = useApi('games', {});
  const info = games?.ok ? games.value.games.find(({ id }) => id === game.id) : undefined;
  const preset = draft.preset ?? info?.defaultPreset ?? '';
  const options = draft.options ?? info?.presets[preset]?.options;
  const presets = presetChoices(t, game);
  return (
    <div class="fields">
      {presets.length > 1 && (
        <SelectField
          label={t(WORDS.preset)}
          value={preset}
          choices={presets}
          onChange={(chosen) => change({ preset: chosen, options: null })}
        />
      )}
      {screens && options !== undefined && (
        <screens.OptionsForm
          options={options}
          onChange={(chosen) => typeof chosen === 'object' && change({ options: chosen })}
        />
      )}
    </div>
  );
}

interface MoreProps extends DraftProps {
  game: GameListing;
  hasRoster: boolean;
  mayRate: boolean;
}

export function MoreSettings({ draft, change, game, hasRoster, mayRate }: MoreProps): JSX.Element {
  const t = useText();
  const id = useId();
  const { clock } = draft;
  return (
    <div class="stack">
      <RulesFields draft={draft} change={change} game={game} />
      <div class="fields">
        {clock && (
          <SelectField
            label={t(MESSAGES.increment)}
            value={clock.incrementMs}
            choices={times(t, clock.incrementMs, [0, 2, 5, 10, 15, 30, 60])}
            onChange={(incrementMs) => change({ clock: { ...clock, incrementMs } })}
          />
        )}
        {draft.format !== 'arena' && (
          <SelectField<number | null>
            label={t(MESSAGES.pause)}
            value={draft.pauseMs}
            choices={[
              ...times(t, draft.pauseMs, [5, 15, 30, 60, 120, 300, 900]),
              { value: null, label: t(MESSAGES.byHand) },
            ]}
            onChange={(pauseMs) => change({ pauseMs })}
          />
        )}
        <SelectField
          label={t(MESSAGES.showUp)}
          value={draft.showUpMs}
          choices={times(t, draft.showUpMs, [20, 30, 60, 120, 300, 600])}
          onChange={(showUpMs) => change({ showUpMs })}
        />
        <SelectField
          label={t(MESSAGES.admits)}
          value={draft.admits}
          choices={ADMITS.map((value) => ({ value, label: t(MESSAGES[value]) }))}
          onChange={(admits) => change({ admits })}
        />
      </div>
      <div class="field">
        <label for={id}>{t(MESSAGES.startsAt)}</label>
        <input
          id={id}
          class="input"
          type="datetime-local"
          max="9999-12-31T23:59"
          value={draft.startsAt}
          onInput={(event) => change({ startsAt: event.currentTarget.value })}
        />
      </div>
      {!hasRoster && (
        <SwitchField
          label={t(MESSAGES.listed)}
          value={draft.listed}
          onChange={(listed) => change({ listed })}
        />
      )}
      {mayRate && (
        <SwitchField label={t(MESSAGES.rated)} value={draft.rated} onChange={(rated) => change({ rated })} />
      )}
    </div>
  );
}
