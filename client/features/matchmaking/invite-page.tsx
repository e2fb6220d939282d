import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Clock } from '../../../shared/games/meta.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { ClockFields } from './clock-fields.tsx';
import { msg, t } from '../../kit/i18n/text.ts';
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

export function InvitePage({ game }: { game: GameListing }): JSX.Element {
  const { session, place, openMatch } = useShell();
  const challenge = place.value.query.get('challenge') ?? undefined;
  const opponent = useApi('players/:id', challenge === undefined ? null : { id: challenge });
  const rules = useChosenRules(game, 'duel');
  const name = useNameDraft();
  const { run, ask, error } = useRequest();
  const [chosenClock, setClock] = useState<Clock | null>();
  const [rated, setRated] = useState(false);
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
      <GameHeading game={game} topic={challenge === undefined ? msg('Invite a friend') : msg('Challenge')} />
      {challenge !== undefined && (
        <>
          <p class="challenged">{opponent?.ok && <PlayerLink player={opponent.value.player} />}</p>
          <GameTabs games={GAMES} current={game} query={new URLSearchParams({ challenge })} />
        </>
      )}
      <RulesPicker game={game} rules={rules} />
      {presetClock && <ClockFields clock={clock} usual={presetClock} onChange={setClock} />}
      <div hidden={session.isPupil}>
        {isRatable ? (
          <SwitchField label={t('Rated')} value={rated} onChange={setRated} />
        ) : (
          <p class="muted">{t('Only a preset with its own clock is rated.')}</p>
        )}
        <SwitchField label={t('Show on the home page')} value={listed} onChange={setListed} />
        {challenge === undefined && (
          <SwitchField label={t('Let anyone join from the home page')} value={open} onChange={setOpen} />
        )}
      </div>
      {!session.named.value && <NameField draft={name} />}
      <div class="stack form-foot">
        <ErrorNote error={error} />
        <button class="button primary large">
          {t(challenge === undefined ? 'Create invitation' : 'Send challenge')}
        </button>
      </div>
    </form>
  );
}
