import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { SITE_NAME_LIMIT, SITE_NOTICE_LIMIT, type SiteSettings } from '../../../shared/protocol/site.ts';
import { GAMES } from '../../games/registry.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { SeasonsLink } from '../rankings/seasons-link.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { SelectField } from '../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useCarefulQuestion } from './use-careful-question.ts';
import { rankingLabel } from './words.ts';

const RANKINGS = GAMES.flatMap(({ id, presets, recordSorts }) =>
  [undefined, ...(recordSorts ? Object.keys(presets) : [])].map((preset) => ({
    game: id,
    preset,
  })),
);

function Settings(): JSX.Element {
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
      <h2>{t('Name and notice')}</h2>
      <div class="field">
        <label for={`${id}-name`}>{t('Site’s name')}</label>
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
        <label for={`${id}-notice`}>{t('Notice on every page')}</label>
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
        {t('Save')}
      </button>
      {isSaved && (
        <p class="notice good" role="status">
          {t('Saved.')}
        </p>
      )}
      <ErrorNote error={error} />
    </form>
  );
}

function NewSeason(): JSX.Element | null {
  const confirm = useCarefulQuestion();
  const { run, ask, error, isBusy } = useRequest();
  const [ranking, setRanking] = useState(RANKINGS[0]);
  const [outcome, setOutcome] = useState<{ ranking: object; finished: boolean }>();
  if (!ranking) return null;

  const clear = async (): Promise<Refusal | null> => {
    const question =
      ranking.preset === undefined
        ? msg('Clear “{board}”? Everyone’s rating in this game starts afresh. This cannot be undone.')
        : msg('Clear “{board}”? Everyone’s records on it are removed. This cannot be undone.');
    if (!(await confirm(t(question, { board: rankingLabel(ranking) }), t('Clear this board')))) return null;
    setOutcome(undefined);
    return ask('admin:clear-board', ranking, ({ finished }) => setOutcome({ ranking, finished }));
  };

  return (
    <section class="card stack">
      <h2>{t('Start a new season')}</h2>
      <p class="muted">{t('Clearing a board keeps its top 100 as a past season.')}</p>
      <SelectField
        label={t('Board')}
        value={ranking}
        choices={RANKINGS.map((value) => ({ value, label: rankingLabel(value) }))}
        onChange={setRanking}
      />
      <button type="button" class="button danger" aria-disabled={isBusy} onClick={() => run(clear)}>
        {t('Clear this board')}
      </button>
      {outcome?.ranking === ranking && (
        <>
          <p class="notice good" role="status">
            {t(
              outcome.finished
                ? 'The board is cleared.'
                : 'The board is being cleared. On a large site this takes a few minutes, and you can leave this page.',
            )}
          </p>
          <SeasonsLink game={ranking.game} preset={ranking.preset ?? null} />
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
