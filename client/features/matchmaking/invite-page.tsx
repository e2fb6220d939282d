import './matchmaking.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Clock } from '../../../shared/games/meta.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { ClockFields } from './clock-fields.tsx';
import { HALL_WORDS } from '../matches/offer-words.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { GameTabs } from '../../kit/game/game-tabs.tsx';
import { NameField, useNameDraft } from '../players/name-form.tsx';
import { PlayerLink } from '../../kit/shell/names.tsx';
import { RulesPicker, useChosenRules } from '../matches/rules-picker.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  open: text('Let anyone join from the home page', '允许任何人从首页加入', '允許任何人從首頁加入'),
  send: text('Send challenge', '发起挑战', '發起挑戰'),
  listed: text('Show on the home page', '在首页公开', '在首頁公開'),
  unratable: text(
    'Only a preset with its own clock is rated.',
    '只有使用默认选项和时限的对局才计分。',
    '只有使用預設選項和時限的對局才計分。',
  ),
  create: text('Create invitation', '创建邀请', '建立邀請'),
};

export function InvitePage({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const { session, place, openMatch } = useShell();
  const challenge = place.value.query.get('challenge') ?? undefined;
  const opponent = useApi('players/:id', challenge === undefined ? null : { id: challenge });
  const rules = useChosenRules(game, 'duel');
  const name = useNameDraft();
  const { run, ask, error } = useRequest();
  const [chosenClock, setClock] = useState<Clock | null>();
  const [rated, setRated] = useState(true);
  const [listed, setListed] = useState(false);
  const [open, setOpen] = useState(false);

  const { preset, options, presetClock } = rules;
  const clock = chosenClock === undefined ? presetClock : chosenClock;
  const isRatable =
    !rules.isCustom &&
    clock?.initialMs === presetClock?.initialMs &&
    clock?.incrementMs === presetClock?.incrementMs;

  return (
    <form
      class="card narrow stack long-form"
      onSubmit={(event) => {
        event.preventDefault();
        const request = {
          game: game.id,
          preset,
          options,
          clock: chosenClock,
          rated,
          listed,
          open,
          challenge,
        };
        // Back skips this page: a form that came back empty would send other terms than it did.
        run(
          async () =>
            (await name.save()) ?? ask('match:create', request, (made) => openMatch(made, { replace: true })),
        );
      }}
    >
      <GameHeading game={game} topic={challenge === undefined ? WORDS.invite : HALL_WORDS.challenge} />
      {challenge !== undefined && (
        <>
          <p class="challenged">{opponent?.ok && <PlayerLink player={opponent.value.player} />}</p>
          <GameTabs games={GAMES} current={game} query={new URLSearchParams({ challenge })} />
        </>
      )}
      <RulesPicker game={game} rules={rules} />
      {presetClock && <ClockFields clock={clock} usual={presetClock} onChange={setClock} />}
      <div>
        {isRatable ? (
          <SwitchField label={t(WORDS.rated)} value={rated} onChange={setRated} />
        ) : (
          <p class="muted">{t(MESSAGES.unratable)}</p>
        )}
        <SwitchField label={t(MESSAGES.listed)} value={listed} onChange={setListed} />
        {challenge === undefined && <SwitchField label={t(MESSAGES.open)} value={open} onChange={setOpen} />}
      </div>
      {!session.named.value && <NameField draft={name} />}
      <div class="stack form-foot">
        <ErrorNote error={error} />
        <button class="button primary large">
          {t(challenge === undefined ? MESSAGES.create : MESSAGES.send)}
        </button>
      </div>
    </form>
  );
}
