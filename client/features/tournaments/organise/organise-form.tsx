import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import type { Refusal } from '../../../../shared/protocol/errors.ts';
import type { GroupView } from '../../../../shared/protocol/groups.ts';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { GAMES_IN_A_ROW, GameSelect } from '../../../kit/game/game-select.tsx';
import { findGame, GAMES } from '../../../games/registry.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { useAnswer } from '../../../kit/shell/use-answer.ts';
import { useQuery } from '../../../kit/shell/use-query.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../../kit/shell/context.ts';
import { Segments } from '../../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { Loading } from '../../../kit/ui/loaded.tsx';
import { dayLabel } from '../labels.ts';
import { KINDS, type Kind } from '../race/kind.ts';
import { useRaceScreens } from '../race/use-race-screens.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { enrol, inBatches } from '../roster/batches.ts';
import { RosterField, useRosterDraft } from '../roster/roster-field.tsx';
import { RACE_GAMES, requestOf, withGame, type Draft } from './draft.ts';
import { FormatPicker, lengthLabel } from './format-picker.tsx';
import { OwnSecretsField, RaceFields, readRace } from './race-fields.tsx';
import { AnnounceField, LengthFields, MoreSettings, StartField } from './settings.tsx';
import './organise.css';

const MESSAGES = {
  mendRoster: msg('Check the class list first.'),
  past: msg('The start time has passed. Choose a later one, or clear it.'),
};

const KIND_WORDS: Record<Kind, Record<'name' | 'title' | 'pitch', Message>> = {
  race: {
    name: msg('Live race'),
    title: msg('Start a race'),
    pitch: msg('Everyone cracks the same secret at once. The projector shows who is closing in.'),
  },
  homework: {
    name: msg('Homework'),
    title: msg('Set homework'),
    pitch: msg('Everyone cracks the same secrets in their own time. You see who has done it.'),
  },
  secret: {
    name: msg('My secret'),
    title: msg('Crack my secret'),
    pitch: msg('Set a secret, share one link, and see who cracks it in the fewest tries.'),
  },
  tournament: {
    name: msg('Tournament'),
    title: msg('Hold a tournament'),
    pitch: msg('You get one code. Everyone enters it, and is paired. Nobody needs an account.'),
  },
};

const REFUSALS = {
  rate_limited: msg('You can have 5 unfinished tournaments. Finish one from the home page first.'),
  invalid_name: msg('The tournament’s name has at most 80 characters.'),
  taken: msg('Two names in the class list look alike. Change one of them.'),
  forbidden: msg('Only an admin can make it rated.'),
};

const GROUP_REFUSALS = {
  ...REFUSALS,
  rate_limited: msg('A class or club can have 20 unfinished events. Finish or delete one first.'),
};

/** A pasted list is the one part of the form that is real work, so it outlasts a reload. */
export const ROSTER_KEY = 'organise:roster';

/** Races come round often, so theirs has the date. */
function useDefaultName({ kind, game: id, isWeekly }: Draft, group: GroupView | undefined): string {
  const { session } = useShell();
  const listing = findGame(id);
  const game = listing ? t(listing.name) : id;
  const date = dayLabel(new Date());
  const name = session.named.value ? session.player.value?.name : undefined;
  if (kind === 'tournament') return t('{game} tournament', { game });
  if (kind === 'homework') return t('Homework, {date}', { date });
  if (kind === 'secret') return name ? t('Crack {name}’s secret', { name }) : t('Crack my secret');
  if (isWeekly) return t('Weekly race');
  return group?.kind === 'class' ? t('Warm-up, {date}', { date }) : t('{game} race, {date}', { game, date });
}

export function OrganiseForm({ first, group }: { first: Draft; group?: GroupView }): JSX.Element {
  const { go } = useShell();
  const { run, ask, error, isBusy } = useRequest();
  const { tab } = useDevice();
  const query = useQuery();
  const [draft, setDraft] = useState(first);
  const [obstacle, setObstacle] = useState<'mendRoster' | 'past' | 'race' | null>(null);
  const { kind } = draft;
  const pasted = kind === 'secret' || group ? '' : draft.roster;
  const roster = useRosterDraft(pasted, MAX_ENTRANTS[draft.format]);
  // The same id for the same form, so that sending it again after a failed part makes no second tournament.
  const actionId = useRef(uuid());
  const form = useRef<HTMLFormElement>(null);
  const nameId = useId();
  const own = useAnswer('player:account', {}).answer;
  const isAdmin = own?.ok === true && own.value.account.admin;
  const game = findGame(draft.game);
  const games = kind === 'tournament' ? GAMES : RACE_GAMES;
  const chooseGame = (id: string): void =>
    change({ ...withGame(id), ...(kind !== 'tournament' && { clock: null }) });
  const screens = useRaceScreens(draft);
  const rules = game && screens && { game, screens };
  const race = rules && readRace(draft, rules);
  const isLive = kind === 'tournament' || kind === 'race';
  const defaultName = useDefaultName(draft, group);
  const hasRoster = pasted.trim() !== '';
  useTitle(t(KIND_WORDS[kind].title));
  const plan = {
    ...draft,
    pace: game?.pace,
    rounds: race?.secrets.length || draft.rounds,
    entrants: roster.names?.length || group?.members.length || draft.expected,
  };

  function change(part: Partial<Draft>): void {
    actionId.current = uuid();
    setObstacle(null);
    if (part.roster !== undefined) tab.set(ROSTER_KEY, part.roster);
    setDraft((last) => ({ ...last, ...part }));
  }

  async function create(names: string[]): Promise<Refusal | null> {
    const [firstPart] = inBatches(names);
    const request = requestOf({ ...draft, name: draft.name.trim() || defaultName }, firstPart, race?.secrets);
    let id = '';
    const refusal =
      (await ask(
        'tournament:create',
        { ...request, actionId: actionId.current },
        (made) => (id = made.tournament.id),
      )) ?? (await enrol(ask, 'tournament:enrol', id, names.slice(firstPart?.length)));
    if (refusal) return refusal;
    if (!group) tab.set(ROSTER_KEY, null);
    // What is for later waits on the group's page.
    go(group && (request.startsAt ?? request.closesAt) ? `g/${group.id}` : `t/${id}`, { replace: true });
    return null;
  }

  function changeKind(next: Kind): void {
    change({ kind: next, secrets: '', isWeekly: false });
    query.choose('kind', next);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const { names } = roster;
    if (names === null) {
      form.current?.querySelector('.roster-field')?.scrollIntoView();
      form.current?.querySelector('textarea')?.focus({ preventScroll: true });
      return setObstacle('mendRoster');
    }
    if (kind !== 'tournament' && race?.problem !== null) return setObstacle('race');
    if (isLive && new Date(draft.startsAt).getTime() < Date.now()) return setObstacle('past');
    run(() => create(names));
  }

  return (
    <form ref={form} class="card medium stack long-form organise" onSubmit={submit}>
      <h1>{t(KIND_WORDS[kind].title)}</h1>
      {kind !== 'tournament' && (
        <Segments
          label={t('Kind of race')}
          value={kind}
          choices={KINDS.filter((each) => each !== 'tournament' && !(group && each === 'secret')).map(
            (value) => ({
              value,
              label: t(KIND_WORDS[value].name),
            }),
          )}
          onChange={changeKind}
        />
      )}
      <p class="muted">
        {group
          ? t('For {name}. Everyone in it is told, and needs no code.', { name: group.name })
          : t(KIND_WORDS[kind].pitch)}
      </p>
      {games.length > GAMES_IN_A_ROW && (
        <GameSelect games={games} current={draft.game} onChoose={chooseGame} />
      )}
      {games.length > 1 && games.length <= GAMES_IN_A_ROW && (
        <Segments
          label={t('Game')}
          value={draft.game}
          choices={games.map(({ id, name }) => ({ value: id, label: t(name) }))}
          onChange={chooseGame}
        />
      )}
      {kind === 'tournament' ? (
        <>
          <FormatPicker plan={plan} onChange={(format) => change({ format })} />
          <LengthFields draft={draft} change={change} hasRoster={hasRoster || !!group?.members.length} />
        </>
      ) : rules ? (
        <RaceFields {...{ draft, change }} {...rules} />
      ) : (
        <Loading />
      )}
      <div class="field">
        <label for={nameId}>{t(kind === 'tournament' ? 'Name of the tournament' : 'Title')}</label>
        <input
          id={nameId}
          class="input"
          dir="auto"
          placeholder={defaultName}
          value={draft.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
          onKeyDown={ignoreComposingEnter}
        />
      </div>
      {group && isLive && <StartField {...{ draft, change }} />}
      {kind !== 'secret' && !group && (
        <RosterField
          label={t('Class list (optional)')}
          draft={roster}
          onInput={(text) => change({ roster: text })}
        />
      )}
      {isAdmin && !hasRoster && group?.kind !== 'class' && <AnnounceField {...{ draft, change }} />}
      <details>
        <summary>{t(isLive && !group ? 'Rules, start time and more' : 'Rules and more')}</summary>
        {(kind === 'race' || kind === 'homework') && !draft.isWeekly && (
          <OwnSecretsField {...{ draft, change }} />
        )}
        {game && (
          <MoreSettings
            {...{ draft, change, game, hasRoster }}
            mayRate={isAdmin && group?.kind !== 'class'}
          />
        )}
      </details>
      <div class="form-foot stack">
        <RefusalNote error={error} words={group ? GROUP_REFUSALS : REFUSALS} />
        {obstacle === 'race' && race?.problem && (
          <p class="error" role="alert">
            {race.problem}
          </p>
        )}
        {(obstacle === 'past' || (obstacle === 'mendRoster' && roster.names === null)) && (
          <p class="error" role="alert">
            {t(MESSAGES[obstacle])}
          </p>
        )}
        <div class="row spread">
          <span class="muted small">{isLive && lengthLabel(plan)}</span>
          <button class="button primary" aria-disabled={isBusy}>
            {group
              ? t(isLive ? 'Create it' : 'Set homework')
              : t(kind === 'secret' ? 'Get the link' : 'Get the code')}
          </button>
        </div>
      </div>
    </form>
  );
}
