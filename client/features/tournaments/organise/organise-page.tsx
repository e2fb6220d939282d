import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import { accept, type Decision, type Refusal } from '../../../../shared/protocol/errors.ts';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { findGame, GAMES } from '../../../games/registry.ts';
import { template, text } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { useAnswer } from '../../../kit/shell/use-answer.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../../kit/shell/context.ts';
import { Segments } from '../../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { fetchApi } from '../../../kit/ui/use-api.ts';
import { fetchAllRows } from '../all-rows.ts';
import { ORGANISE } from '../home-card.tsx';
import { RefusalNote } from '../refusal-note.tsx';
import { enrol, inParts } from '../roster/parts.ts';
import { RosterField, useRosterDraft } from '../roster/roster-field.tsx';
import { CLASS_DRAFT, draftLike, requestOf, withGame, type Draft } from './draft.ts';
import { FormatPicker, lengthLabel } from './format-picker.tsx';
import { LengthFields, MoreSettings } from './settings.tsx';
import '../tournaments.css';

const MESSAGES = {
  lead: text(
    'You get one code. Everyone enters it, and is paired. Nobody needs an account.',
    '你会得到一个加入码。大家输入后自动配对，无需注册。',
    '你會得到一個加入碼。大家輸入後自動配對，無需註冊。',
  ),
  game: text('Game', '游戏', '遊戲'),
  name: text('Name of the tournament', '比赛名称', '比賽名稱'),
  defaultName: template(
    (game: string) => `${game} tournament`,
    (game) => `${game}比赛`,
    (game) => `${game}比賽`,
  ),
  roster: text('Class list (optional)', '班级名单（可不填）', '班級名單（可不填）'),
  more: text('Rules, start time and more', '规则、开始时间等', '規則、開始時間等'),
  create: text('Get the code', '获取加入码', '取得加入碼'),
  mendRoster: text('Check the class list first.', '请先处理班级名单里的问题。', '請先處理班級名單裡的問題。'),
  past: text(
    'The start time has passed. Choose a later one, or clear it.',
    '开始时间已过，请改晚一些或清空。',
    '開始時間已過，請改晚一些或清空。',
  ),
};

const REFUSALS = {
  rate_limited: text(
    'You can have 5 unfinished tournaments, and make 30 a day. Finish one from the home page first.',
    '未结束的比赛最多 5 场，每天最多创建 30 场。请先从首页结束一场。',
    '未結束的比賽最多 5 場，每天最多建立 30 場。請先從首頁結束一場。',
  ),
  invalid_name: text(
    'The tournament’s name has at most 80 characters.',
    '比赛名称最多 80 个字符。',
    '比賽名稱最多 80 個字元。',
  ),
  taken: text(
    'Two names in the class list look alike. Change one of them.',
    '名单里有两个名字太像了，请修改其中一个。',
    '名單裡有兩個名字太像了，請修改其中一個。',
  ),
  forbidden: text('Only an admin can make it rated.', '只有管理员能设为计分。', '只有管理員能設為計分。'),
};

/** A pasted list is the one part of the form that is real work, so it outlasts a reload. */
const ROSTER_KEY = 'organise:roster';

function Form({ first }: { first: Draft }): JSX.Element {
  const t = useText();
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
  const defaultName = t(MESSAGES.defaultName, game ? t(game.name) : draft.game);
  const hasRoster = draft.roster.trim() !== '';
  const plan = { ...draft, entrants: roster.names?.length || draft.expected };

  function change(part: Partial<Draft>): void {
    actionId.current = uuid();
    setObstacle(null);
    if (part.roster !== undefined) tab.set(ROSTER_KEY, part.roster);
    setDraft((last) => ({ ...last, ...part }));
  }

  async function create(names: string[]): Promise<Refusal | null> {
    const [firstPart] = inParts(names);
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
      <h1>{t(ORGANISE)}</h1>
      <p class="muted">{t(MESSAGES.lead)}</p>
      <Segments
        label={t(MESSAGES.game)}
        value={draft.game}
        choices={GAMES.map(({ id, name }) => ({ value: id, label: t(name) }))}
        onChange={(id) => change(withGame(id))}
      />
      <FormatPicker plan={plan} onChange={(format) => change({ format })} />
      <LengthFields draft={draft} change={change} hasRoster={hasRoster} />
      <div class="field">
        <label for={nameId}>{t(MESSAGES.name)}</label>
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
        label={t(MESSAGES.roster)}
        draft={roster}
        onInput={(pasted) => change({ roster: pasted })}
      />
      <details>
        <summary>{t(MESSAGES.more)}</summary>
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
          <span class="muted small">{lengthLabel(t, plan)}</span>
          <button class="button primary" aria-disabled={isBusy}>
            {t(MESSAGES.create)}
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
  const t = useText();
  const like = useShell().place.value.query.get('like');
  const roster = useDevice().tab.get(ROSTER_KEY) ?? '';
  const [copied, setCopied] = useState<Decision<Draft>>();
  useTitle(t(ORGANISE));
  useEffect(() => {
    if (like !== null) void loadDraftLike(like).then(setCopied);
  }, [like]);
  return (
    <Loaded answer={like === null ? accept({ ...CLASS_DRAFT, roster }) : copied}>
      {(first) => <Form key={like} first={first} />}
    </Loaded>
  );
}
