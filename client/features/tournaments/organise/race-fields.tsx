import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { defaultPresetOf } from '../../../../shared/games/meta.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { RACE } from '../../../../shared/tournament/formats.ts';
import type { GameListing, RaceScreens } from '../../../kit/game/screens.ts';
import { t } from '../../../kit/i18n/text.ts';
import { RangeField, SelectField } from '../../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { presetChoices } from '../../matches/labels.ts';
import { endOfDayIn, type Draft } from './draft.ts';
import { including, type DraftProps } from './settings.tsx';

const MOST_SECRETS = 20;
const OPEN_HOURS = [1, 6, 24, 72, 168];

export interface RaceRules {
  game: GameListing;
  screens: RaceScreens;
}

const optionsOf = ({ options, preset }: Draft, game: GameListing): unknown =>
  options ?? game.presets[preset ?? defaultPresetOf(game)];

/** The organiser's own secrets, and what stands in the way of making the race. */
export function readRace(
  draft: Draft,
  { game, screens }: RaceRules,
): { secrets: string[]; problem: string | null } {
  const options = optionsOf(draft, game);
  const { secrets, problem } = screens.readSecrets(draft.secrets, options);
  const dueInMs = new Date(draft.dueAt).getTime() - Date.now();
  const problems = [
    !screens.canRace(options) && t('A race needs a secret that stays put. Change the rules.'),
    problem,
    draft.kind === 'secret' && secrets.length === 0 && t('Type your secret first.'),
    secrets.length > MOST_SECRETS && t('A race has at most {most} secrets.', { most: MOST_SECRETS }),
    draft.kind === 'homework' &&
      !(dueInMs > 0 && dueInMs <= RACE.mostDays * DAY_MS) &&
      t('Choose a due time within the next {days} days.', { days: RACE.mostDays }),
  ];
  return { secrets, problem: problems.find(Boolean) || null };
}

function DueField({ draft, change }: DraftProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t('Due')}</label>
      <input
        id={id}
        class="input"
        type="datetime-local"
        max={endOfDayIn(RACE.mostDays)}
        value={draft.dueAt}
        onInput={(event) => change({ dueAt: event.currentTarget.value })}
      />
    </div>
  );
}

export function OwnSecretsField({ draft, change }: DraftProps): JSX.Element {
  const id = useId();
  return (
    <div class="field own-secrets">
      <label for={id}>{t('Your own secrets (optional)')}</label>
      <input
        id={id}
        class="input"
        autocomplete="off"
        aria-describedby={`${id}-hint`}
        value={draft.secrets}
        onInput={(event) => change({ secrets: event.currentTarget.value })}
        onKeyDown={ignoreComposingEnter}
      />
      <p id={`${id}-hint`} class="muted small">
        {t('One for each round, with spaces between them. You then cannot play yourself.')}
      </p>
    </div>
  );
}

/** What decides a race: its rules, its secrets and its time. */
export function RaceFields({ draft, change, game, screens }: DraftProps & RaceRules): JSX.Element {
  const { kind } = draft;
  const ownCount = readRace(draft, { game, screens }).secrets.length;
  return (
    <>
      {kind === 'secret' && (
        <screens.SecretField
          value={draft.secrets}
          options={optionsOf(draft, game)}
          onChange={(secrets) => change({ secrets })}
        />
      )}
      <div class="fields race-fields">
        <SelectField
          label={t('Preset')}
          value={draft.preset ?? defaultPresetOf(game)}
          choices={presetChoices(game).filter(({ value }) => screens.canRace(game.presets[value]))}
          onChange={(preset) => change({ preset, options: null, ...(kind === 'secret' && { secrets: '' }) })}
        />
        {kind !== 'secret' && ownCount === 0 && (
          <RangeField
            label={t('Secrets')}
            min={1}
            max={MOST_SECRETS}
            value={draft.rounds ?? RACE.rounds}
            onChange={(rounds) => change({ rounds })}
          />
        )}
        {kind === 'race' && (
          <SelectField
            label={t('Time for each')}
            value={draft.minutes}
            choices={including(draft.minutes, [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60]).map((value) => ({
              value,
              label: t('{count} min', { count: value }),
            }))}
            onChange={(minutes) => change({ minutes })}
          />
        )}
        {kind === 'secret' && (
          <SelectField
            label={t('Open for')}
            value={draft.openHours}
            choices={OPEN_HOURS.map((value) => ({
              value,
              label:
                value < 24
                  ? t('{count, plural, one {# hour} other {# hours}}', { count: value })
                  : t('{count, plural, one {# day} other {# days}}', { count: value / 24 }),
            }))}
            onChange={(openHours) => change({ openHours })}
          />
        )}
      </div>
      {kind === 'homework' && <DueField draft={draft} change={change} />}
    </>
  );
}
