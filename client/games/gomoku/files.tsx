import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Unreadable } from '../../../shared/games/gomoku/notation/faults.ts';
import { writeList } from '../../../shared/games/gomoku/notation/list.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import { writePsq } from '../../../shared/games/gomoku/notation/psq.ts';
import { MAX_TEXT_LENGTH, readStudy, type Imported } from '../../../shared/games/gomoku/notation/read.ts';
import { writeSgf } from '../../../shared/games/gomoku/notation/sgf.ts';
import {
  mainLine,
  pathsOf,
  type BoardRules,
  type Study,
} from '../../../shared/games/gomoku/notation/tree.ts';
import { t } from '../../kit/i18n/text.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { CopyButton } from '../../kit/ui/copy-button.tsx';
import { RULE_NAMES } from './messages.ts';
import { addressOf, type Opened } from './study-address.ts';
import { describeFault } from './study-messages.ts';
import { saveFile } from '../../kit/device/save-file.ts';

function save(name: string, content: string): void {
  saveFile(name, new Blob([content], { type: 'application/octet-stream' }));
}

export function ExportCard({ study, path }: Opened): JSX.Element {
  const siteUrl = useSiteUrl() ?? document.baseURI;
  const writers = { psq: () => writePsq(study, mainLine(study.tree)), sgf: () => writeSgf(study) };
  return (
    <section class="card stack">
      <h2>{t('Share and export')}</h2>
      <div class="row">
        <CopyButton
          value={new URL(addressOf({ study, path }), siteUrl).href}
          label={t('Copy link')}
          primary
        />
        <CopyButton value={writeList(study.size, study.tree)} label={t('Copy moves')} />
      </div>
      <div class="row">
        {Object.entries(writers).map(([format, write]) => (
          <button key={format} type="button" class="button" onClick={() => save(`gomoku.${format}`, write())}>
            <Download />
            {t('Save as {format}', { format: format.toUpperCase() })}
          </button>
        ))}
      </div>
      <p class="muted small">{t('PSQ holds the main line only.')}</p>
    </section>
  );
}

export function ImportCard({
  usual,
  onImport,
}: {
  usual: BoardRules;
  onImport: (study: Study) => void;
}): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [result, setResult] = useState<Imported | Unreadable | 'unopened' | null>(null);

  function take(record: string | Uint8Array): void {
    const read = readStudy(record, usual);
    setResult(read);
    if (!(read instanceof Unreadable)) onImport(read.study);
  }

  function open(field: HTMLInputElement): void {
    // A character is at most four bytes, so this much is enough to tell that a file is too long.
    const start = field.files?.[0]?.slice(0, 4 * MAX_TEXT_LENGTH + 4);
    start?.arrayBuffer().then(
      (bytes) => take(new Uint8Array(bytes)),
      () => setResult('unopened'),
    );
    // So that choosing the same file again, once mended, is a change.
    field.value = '';
  }

  function report(): JSX.Element | null {
    if (result === 'unopened') return <p class="error">{t('The file could not be opened.')}</p>;
    if (result instanceof Unreadable) return <p class="error">{describeFault(result)}</p>;
    if (!result) return null;
    const { study, isRuleGuessed, hasMore, foul } = result;
    return (
      <p class="notice good">
        {t('Stones imported: {count}.', { count: pathsOf(study.tree).length })}{' '}
        {isRuleGuessed &&
          t('It names no rule, so it was read as: {rule}.', { rule: t(RULE_NAMES[study.rule]) })}{' '}
        {foul && t('Black then lost by a forbidden move, {point}.', { point: pointName(study.size, foul) })}{' '}
        {hasMore && t('Only its first game was read.')}
      </p>
    );
  }

  return (
    <section class="card stack gomoku-import">
      <h2>{t('Import')}</h2>
      <div class="field">
        <label for={`${id}-file`}>{t('PSQ or SGF file')}</label>
        <input id={`${id}-file`} type="file" onChange={(event) => open(event.currentTarget)} />
      </div>
      <div class="field">
        <label for={id}>{t('Or type or paste a game')}</label>
        <textarea
          id={id}
          class="input"
          rows={2}
          placeholder="h8 i9 j10"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      <button type="button" class="button" onClick={() => take(typed)}>
        {t('Import')}
      </button>
      <div role="status">{report()}</div>
    </section>
  );
}
