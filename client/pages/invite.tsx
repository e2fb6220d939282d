import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Clock } from '../../shared/games/game.ts';
import type { GameListing } from '../games/screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { NameField, useNameDraft } from '../parts/name-form.tsx';
import { RulesPicker, useChosenRules } from '../parts/rules-picker.tsx';
import { useAttempt, useStarting } from '../parts/use-request.ts';
import { useShell } from '../shell/context.ts';
import { SelectField, SwitchField } from '../ui/fields.tsx';
import { ErrorNote } from '../ui/loaded.tsx';

const MESSAGES = {
  minutes: text('Minutes each', '每方时间（分钟）', '每方時間（分鐘）'),
  increment: text('Seconds a move', '每步加时（秒）', '每步加時（秒）'),
  listed: text('Show on the home page', '在首页公开', '在首頁公開'),
  unratable: text(
    'Only a preset with its own clock is rated.',
    '只有使用默认选项和时限的对局才计分。',
    '只有使用預設選項和時限的對局才計分。',
  ),
  create: text('Create invitation', '创建邀请', '建立邀請'),
};

const MINUTES = [1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 180];
const INCREMENT_SECONDS = [0, 2, 5, 10, 15, 30, 60];

function ClockFields({
  clock,
  onChange,
}: {
  clock: Clock | null;
  onChange: (clock: Clock | null) => void;
}): JSX.Element {
  const t = useText();
  const choices = (values: number[], unitMs: number): { value: number; label: string }[] =>
    values.map((value) => ({ value: value * unitMs, label: String(value) }));
  return (
    <div class="fields">
      <SelectField
        label={t(MESSAGES.minutes)}
        value={clock?.initialMs ?? 0}
        choices={[...choices(MINUTES, 60_000), { value: 0, label: t(WORDS.noClock) }]}
        onChange={(initialMs) =>
          onChange(initialMs === 0 ? null : { initialMs, incrementMs: clock?.incrementMs ?? 0 })
        }
      />
      {clock && (
        <SelectField
          label={t(MESSAGES.increment)}
          value={clock.incrementMs}
          choices={choices(INCREMENT_SECONDS, 1000)}
          onChange={(incrementMs) => onChange({ ...clock, incrementMs })}
        />
      )}
    </div>
  );
}

export function InvitePage({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const { session } = useShell();
  const rules = useChosenRules(game, 'duel');
  const name = useNameDraft();
  const { run, error } = useAttempt();
  const { create } = useStarting();
  const [chosenClock, setClock] = useState<Clock | null>();
  const [rated, setRated] = useState(true);
  const [listed, setListed] = useState(false);

  const { preset, options, presetClock } = rules;
  const clock = chosenClock === undefined ? presetClock : chosenClock;
  const isRatable =
    !rules.isCustom &&
    clock?.initialMs === presetClock?.initialMs &&
    clock?.incrementMs === presetClock?.incrementMs;

  return (
    <form
      class="card narrow stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(
          async () =>
            (await name.save()) ??
            create({ game: game.id, preset, options, clock: chosenClock, rated, listed }),
        );
      }}
    >
      <GameHeading game={game} topic={WORDS.invite} />
      <RulesPicker game={game} rules={rules} />
      {presetClock && <ClockFields clock={clock} onChange={setClock} />}
      <div>
        {isRatable ? (
          <SwitchField label={t(WORDS.rated)} value={rated} onChange={setRated} />
        ) : (
          <p class="muted">{t(MESSAGES.unratable)}</p>
        )}
        <SwitchField label={t(MESSAGES.listed)} value={listed} onChange={setListed} />
      </div>
      {!session.named.value && <NameField draft={name} />}
      <ErrorNote error={error} />
      <button class="button primary large">{t(MESSAGES.create)}</button>
    </form>
  );
}
