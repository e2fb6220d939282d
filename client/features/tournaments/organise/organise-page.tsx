import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import { accept, type Decision, type Refusal } from '../../../../shared/protocol/errors.ts';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { findGame, GAMES } from '../../../games/registry.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { useAnswer } from '../../../kit/shell/use-answer.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../../kit/shell/context.ts';
import { Segments } from '../../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { fetchApi } from '../../../kit/ui/use-api.ts';
import { fetchAllRows } from '../all-rows.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { enrol, inBatches } from '../roster/batches.ts';
import { RosterField, useRosterDraft } from '../roster/roster-field.tsx';
import { CLASS_DRAFT, draftLike, requestOf, withGame, type Draft } from './draft.ts';
import { FormatPicker, lengthLabel } from './format-picker.tsx';
import { LengthFields, MoreSettings } from './settings.tsx';
import '../tournaments.css';

const MESSAGES = {
  mendRoster: msg('Check the class list first.'),
  past: msg('The start time has passed. Choose a later one, or clear it.'),
};

const REFUSALS = {
  rate_limited: msg('You can have 5 unfinished tournaments. Finish one from the home page first.'),
  invalid_name: msg('The tournament’s name has at most 80 characters.'),
  taken: msg('Two names in the class list look alike. Change one of them.'),
  forbidden: msg('Only an admin can make it rated.'),
};

/** A pasted list is the one part of the form that is real work, so it outlasts a reload. */
const ROSTER_KEY = 'organise:roster';

function Form({ first }: { first: Draft }): JSX.Element {
  const { go } = useShell();
  const { run, ask, error, isBusy } = useRequest();
  const { tab } = useDevice();
  const [draft, setDraft] = useState(first);
  const [obstacle, setObstacle] = useState<'mendRoster' | 'past' | null>(null);
  const roster = useRosterDraft(draft.roster, MAX_ENTRANTS[draft.format]);
  // The same id for the same form, so that sending it again after a failed part makes no second tournament.
  const actionId = useRef(uuid());
  const form = useRef<HTMLFormElement>(null);
  const nameId = useId();
  const own = useAnswer('player:account', {}).answer;
  const isAdmin = own?.ok === true && own.value.account.admin;
  const game = findGame(draft.game);
  const defaultName = t('{game} tournament', { game: game ? t(game.name) : draft.game });
  const hasRoster = draft.roster.trim() !== '';
  const plan = {
    ...draft,
    pace: findGame(draft.game)?.pace,
    entrants: roster.names?.length || draft.expected,
  };

  function change(part: Partial<Draft>): void {
    actionId.current = uuid();
    setObstacle(null);
    if (part.roster !== undefined) tab.set(ROSTER_KEY, part.roster);
    setDraft((last) => ({ ...last, ...part }));
  }

  async function create(names: string[]): Promise<Refusal | null> {
    const [firstPart] = inBatches(names);
    const request = requestOf({ ...draft, name: draft.name.trim() || defaultName }, firstPart);
    let id = '';
    const refusal =
      (await ask(
        'tournament:create',
        { ...request, actionId: actionId.current },
        (made) => (id = made.tournament.id),
      )) ?? (await enrol(ask, id, names.slice(firstPart?.length)));
    if (refusal) return refusal;
    tab.set(ROSTER_KEY, null);
    go(`t/${id}`, { replace: true });
    return null;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const { names } = roster;
    if (names === null) {
      form.current?.querySelector('.roster-field')?.scrollIntoView();
      form.current?.querySelector('textarea')?.focus({ preventScroll: true });
      return setObstacle('mendRoster');
    }
    if (new Date(draft.startsAt).getTime() < Date.now()) return setObstacle('past');
    run(() => create(names));
  }

  return (
    <form ref={form} class="card medium stack long-form organise" onSubmit={submit}>
      <h1>{t('Hold a tournament')}</h1>
      <p class="muted">
        {t('You get one code. Everyone enters it, and is paired. Nobody needs an account.')}
      </p>
      <Segments
        label={t('Game')}
        value={draft.game}
        choices={GAMES.map(({ id, name }) => ({ value: id, label: t(name) }))}
        onChange={(id) => change(withGame(id))}
      />
      <FormatPicker plan={plan} onChange={(format) => change({ format })} />
      <LengthFields draft={draft} change={change} hasRoster={hasRoster} />
      <div class="field">
        <label for={nameId}>{t('Name of the tournament')}</label>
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
      <RosterField
        label={t('Class list (optional)')}
        draft={roster}
        onInput={(pasted) => change({ roster: pasted })}
      />
      <details>
        <summary>{t('Rules, start time and more')}</summary>
        {game && <MoreSettings {...{ draft, change, game, hasRoster }} mayRate={isAdmin} />}
      </details>
      <div class="form-foot stack">
        <RefusalNote error={error} words={REFUSALS} />
        {obstacle && (obstacle === 'past' || roster.names === null) && (
          <p class="error" role="alert">
            {t(MESSAGES[obstacle])}
          </p>
        )}
        <div class="row spread">
          <span class="muted small">{lengthLabel(plan)}</span>
          <button class="button primary" aria-disabled={isBusy}>
            {t('Get the code')}
          </button>
        </div>
      </div>
    </form>
  );
}

async function loadDraftLike(id: string): Promise<Decision<Draft>> {
  const answer = await fetchApi('tournaments/:id', { id });
  if (!answer.ok) return answer;
  const { tournament } = answer.value;
  const rows = tournament.hasRoster ? await fetchAllRows(id) : accept([]);
  if (!rows.ok) return rows;
  const names = rows.value.map(({ name }) => name).filter((name) => name !== '');
  return accept(draftLike(tournament, names.sort(new Intl.Collator(undefined, { numeric: true }).compare)));
}

/** `?like=ID` starts from that tournament's settings and roster. */
export function OrganisePage(): JSX.Element {
  const like = useShell().place.value.query.get('like');
  const roster = useDevice().tab.get(ROSTER_KEY) ?? '';
  const [copied, setCopied] = useState<Decision<Draft>>();
  useTitle(t('Hold a tournament'));
  useEffect(() => {
    if (like !== null) void loadDraftLike(like).then(setCopied);
  }, [like]);
  return (
    <Loaded answer={like === null ? accept({ ...CLASS_DRAFT, roster }) : copied}>
      {(first) => <Form key={like} first={first} />}
    </Loaded>
  );
}
