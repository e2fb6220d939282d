import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { ADMITS } from '../../../../shared/protocol/tournaments.ts';
import type { GameListing } from '../../../kit/game/screens.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { presetChoices } from '../../matches/labels.ts';
import { useScreens } from '../../../kit/game/use-screens.ts';
import { SelectField, SwitchField } from '../../../kit/ui/fields.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import type { Draft } from './draft.ts';

const MESSAGES = {
  people: msg('People', { context: 'not bots' }),
  bots: msg('Bots'),
  both: msg('People and bots'),
};

export interface DraftProps {
  draft: Draft;
  change: (part: Partial<Draft>) => void;
}

/** The usual values, and the current one, which a copied tournament may have brought. */
export const including = (current: number | null, usual: number[]): number[] =>
  [...new Set(current === null ? usual : [...usual, current])].sort((left, right) => left - right);

const counts = (values: number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }));

function times(currentMs: number | null, seconds: number[]): { value: number; label: string }[] {
  return including(
    currentMs,
    seconds.map((each) => each * 1000),
  ).map((value) => ({
    value,
    label:
      value > 0 && value % 60_000 === 0
        ? t('{count} min', { count: value / 60_000 })
        : t('{count} s', { count: value / 1000 }),
  }));
}

/** The fields that decide how long it takes. */
export function LengthFields({ draft, change, hasRoster }: DraftProps & { hasRoster: boolean }): JSX.Element {
  const { format, clock } = draft;
  return (
    <div class="fields">
      {format === 'swiss' && (
        <SelectField<number | null>
          label={t('Rounds')}
          value={draft.rounds}
          choices={[
            { value: null, label: t('To suit the field') },
            ...counts(Array.from({ length: 20 }, (_, index) => index + 1)),
          ]}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      {format === 'arena' && (
        <SelectField
          label={t('Lasts')}
          value={draft.minutes}
          choices={including(draft.minutes, [5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180]).map(
            (value) => ({
              value,
              label: t('{count} min', { count: value }),
            }),
          )}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      {clock && (
        <SelectField
          label={t('Time for each player')}
          value={clock.initialMs}
          choices={times(clock.initialMs, [60, 120, 180, 240, 300, 480, 600, 900, 1200, 1800, 3600])}
          onChange={(initialMs) => change({ clock: { ...clock, initialMs } })}
        />
      )}
      {!hasRoster &&
        (format === 'round_robin' || format === 'knockout' || (format === 'swiss' && !draft.rounds)) && (
          <SelectField
            label={t('About how many people')}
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
  const screens = useScreens(game);
  const games = useApi('games', {});
  const info = games?.ok ? games.value.games.find(({ id }) => id === game.id) : undefined;
  const preset = draft.preset ?? info?.defaultPreset ?? '';
  const options = draft.options ?? info?.presets[preset]?.options;
  const presets = presetChoices(game);
  return (
    <div class="fields">
      {presets.length > 1 && draft.kind === 'tournament' && (
        <SelectField
          label={t('Preset')}
          value={preset}
          choices={presets}
          onChange={(chosen) => change({ preset: chosen, options: null })}
        />
      )}
      {screens?.extras?.OptionsForm && options !== undefined && (
        <screens.extras.OptionsForm
          options={options}
          onChange={(chosen) => typeof chosen === 'object' && change({ options: chosen })}
        />
      )}
    </div>
  );
}

/** A group's event may also repeat. */
export function StartField({ draft, change }: DraftProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        {t(draft.isWeekly ? 'The first one starts at' : 'Start by itself at (optional)')}
      </label>
      <input
        id={id}
        class="input"
        type="datetime-local"
        max="9999-12-31T23:59"
        required={draft.isWeekly}
        value={draft.startsAt}
        onInput={(event) => change({ startsAt: event.currentTarget.value })}
      />
      {draft.group && (
        <SwitchField
          label={t('Every week')}
          value={draft.isWeekly}
          onChange={(isWeekly) => change({ isWeekly, ...(isWeekly && { secrets: '' }) })}
        />
      )}
      {draft.isWeekly && (
        <p class="muted small">
          {t('On the same day and at the same time in {zone}, until you delete the one that is waiting.', {
            zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
          })}
        </p>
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
  const { clock, kind } = draft;
  const isLive = kind === 'tournament' || kind === 'race';
  return (
    <div class="stack">
      <RulesFields draft={draft} change={change} game={game} />
      <div class="fields">
        {clock && (
          <SelectField
            label={t('Added each move')}
            value={clock.incrementMs}
            choices={times(clock.incrementMs, [0, 2, 5, 10, 15, 30, 60])}
            onChange={(incrementMs) => change({ clock: { ...clock, incrementMs } })}
          />
        )}
        {draft.format !== 'arena' && isLive && (
          <SelectField<number | null>
            label={t('Between rounds')}
            value={draft.pauseMs}
            choices={[
              ...times(draft.pauseMs, [5, 15, 30, 60, 120, 300, 900]),
              { value: null, label: t('Until I say') },
            ]}
            onChange={(pauseMs) => change({ pauseMs })}
          />
        )}
        {kind === 'tournament' && (
          <SelectField
            label={t('Time to show up')}
            value={draft.showUpMs}
            choices={times(draft.showUpMs, [20, 30, 60, 120, 300, 600])}
            onChange={(showUpMs) => change({ showUpMs })}
          />
        )}
        {!draft.group && (
          <SelectField
            label={t('Open to')}
            value={draft.admits}
            choices={ADMITS.map((value) => ({ value, label: t(MESSAGES[value]) }))}
            onChange={(admits) => change({ admits })}
          />
        )}
      </div>
      {isLive && !draft.group && <StartField draft={draft} change={change} />}
      {!hasRoster && !draft.group && (
        <SwitchField
          label={t('Show on the home page, for anyone to enter')}
          value={draft.listed}
          onChange={(listed) => change({ listed })}
        />
      )}
      {mayRate && kind === 'tournament' && (
        <SwitchField
          label={t('Rated', { context: 'tournament setting' })}
          value={draft.rated}
          onChange={(rated) => change({ rated })}
        />
      )}
    </div>
  );
}

/** For an admin, and a tournament that is not private. A site without a webhook shows nothing. */
export function AnnounceField({ draft, change }: DraftProps): JSX.Element | null {
  const site = useApi('site', {});
  return site?.ok && site.value.hasWebhook ? (
    <SwitchField
      label={t('Announce it in the site’s chat')}
      value={draft.announce}
      onChange={(announce) => change({ announce })}
    />
  ) : null;
}
