import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { SITE_NAME_LIMIT, SITE_NOTICE_LIMIT, type SiteSettings } from '../../../shared/protocol/site.ts';
import { GAMES } from '../../games/registry.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { SeasonsLink } from '../rankings/seasons-link.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { SelectField } from '../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useCarefulQuestion } from './use-careful-question.ts';
import { boardLabel, CONSOLE_WORDS } from './words.ts';

const MESSAGES = {
  settings: text('Name and notice', '名称与公告', '名稱與公告'),
  name: text('Site’s name', '站点名称', '網站名稱'),
  notice: text('Notice on every page', '显示在所有页面的公告', '顯示在所有頁面的公告'),
  saved: text('Saved.', '已保存。', '已儲存。'),
  season: text('Start a new season', '开始新赛季', '開始新賽季'),
  seasonHow: text(
    'Clearing a board keeps its top 100 as a past season.',
    '清空榜单后，前 100 名会保留为往期赛季。',
    '清空榜單後，前 100 名會保留為歷屆賽季。',
  ),
  board: text('Board', '榜单', '榜單'),
  clear: text('Clear this board', '清空此榜单', '清空此榜單'),
  ratingsQuestion: template(
    (board: string) =>
      `Clear “${board}”? Everyone’s rating in this game starts afresh. This cannot be undone.`,
    (board) => `要清空“${board}”吗？所有人在该游戏中的等级分都将重新开始。此操作无法撤销。`,
    (board) => `要清空「${board}」嗎？所有人在該遊戲中的等級分都將重新開始。此操作無法復原。`,
  ),
  recordsQuestion: template(
    (board: string) => `Clear “${board}”? Everyone’s records on it are removed. This cannot be undone.`,
    (board) => `要清空“${board}”吗？榜上所有人的纪录都将被清除。此操作无法撤销。`,
    (board) => `要清空「${board}」嗎？榜上所有人的紀錄都將被清除。此操作無法復原。`,
  ),
  cleared: text('The board is cleared.', '榜单已清空。', '榜單已清空。'),
  clearing: text(
    'The board is being cleared. On a large site this takes a few minutes, and you can leave this page.',
    '正在清空榜单。玩家较多时需要几分钟，你可以离开此页面。',
    '正在清空榜單。玩家較多時需要幾分鐘，你可以離開此頁面。',
  ),
};

const BOARDS = GAMES.flatMap(({ id, presets, recordSorts }) =>
  [undefined, ...(recordSorts.length > 0 ? Object.keys(presets) : [])].map((preset) => ({
    game: id,
    preset,
  })),
);

function Settings(): JSX.Element {
  const t = useText();
  const id = useId();
  const { site } = useShell();
  const { send, error, isBusy } = useRequest();
  /** Only what was typed is sent, so that another admin's change to the other field stands. */
  const [typed, setTyped] = useState<Partial<SiteSettings>>({});
  const [isSaved, setSaved] = useState(false);
  const { name, notice } = { ...site.value, ...typed };

  function edit(change: Partial<SiteSettings>): void {
    setTyped({ ...typed, ...change });
    setSaved(false);
  }

  function onSaved(): void {
    setTyped((now) => (now === typed ? {} : now));
    setSaved(true);
  }

  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        send('admin:site', typed, onSaved);
      }}
    >
      <h2>{t(MESSAGES.settings)}</h2>
      <div class="field">
        <label for={`${id}-name`}>{t(MESSAGES.name)}</label>
        <input
          id={`${id}-name`}
          class="input"
          dir="auto"
          maxLength={SITE_NAME_LIMIT}
          value={name}
          onInput={(event) => edit({ name: event.currentTarget.value })}
          onKeyDown={ignoreComposingEnter}
        />
      </div>
      <div class="field">
        <label for={`${id}-notice`}>{t(MESSAGES.notice)}</label>
        <textarea
          id={`${id}-notice`}
          class="input"
          dir="auto"
          rows={4}
          maxLength={SITE_NOTICE_LIMIT}
          value={notice}
          onInput={(event) => edit({ notice: event.currentTarget.value })}
        />
      </div>
      <button class="button primary" aria-disabled={isBusy}>
        {t(CONSOLE_WORDS.save)}
      </button>
      {isSaved && (
        <p class="notice good" role="status">
          {t(MESSAGES.saved)}
        </p>
      )}
      <ErrorNote error={error} />
    </form>
  );
}

function NewSeason(): JSX.Element | null {
  const t = useText();
  const confirm = useCarefulQuestion();
  const { run, ask, error, isBusy } = useRequest();
  const [board, setBoard] = useState(BOARDS[0]);
  const [outcome, setOutcome] = useState<{ board: object; finished: boolean }>();
  if (!board) return null;

  const clear = async (): Promise<Refusal | null> => {
    const question = board.preset === undefined ? MESSAGES.ratingsQuestion : MESSAGES.recordsQuestion;
    if (!(await confirm(t(question, boardLabel(t, board)), t(MESSAGES.clear)))) return null;
    setOutcome(undefined);
    return ask('admin:clear-board', board, ({ finished }) => setOutcome({ board, finished }));
  };

  return (
    <section class="card stack">
      <h2>{t(MESSAGES.season)}</h2>
      <p class="muted">{t(MESSAGES.seasonHow)}</p>
      <SelectField
        label={t(MESSAGES.board)}
        value={board}
        choices={BOARDS.map((value) => ({ value, label: boardLabel(t, value) }))}
        onChange={setBoard}
      />
      <button type="button" class="button danger" aria-disabled={isBusy} onClick={() => run(clear)}>
        {t(MESSAGES.clear)}
      </button>
      {outcome?.board === board && (
        <>
          <p class="notice good" role="status">
            {t(outcome.finished ? MESSAGES.cleared : MESSAGES.clearing)}
          </p>
          <SeasonsLink game={board.game} preset={board.preset ?? null} />
        </>
      )}
      <ErrorNote error={error} />
    </section>
  );
}

export function SiteTab(): JSX.Element {
  return (
    <>
      <Settings />
      <NewSeason />
    </>
  );
}
