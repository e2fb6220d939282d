import './players.css';
import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { useShell } from '../../kit/shell/context.ts';
import { CopyButton } from '../../kit/ui/copy-button.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { saveFile } from '../../kit/device/save-file.ts';

function download(lines: readonly string[]): void {
  // The mark and the line ends are for Notepad.
  saveFile(
    'duelhall-recovery-key.txt',
    new Blob([`\ufeff${lines.join('\r\n')}\r\n`], { type: 'text/plain' }),
  );
}

function KeySheet({ value, onDone }: { value: string; onDone: () => void }): JSX.Element {
  const { session, site } = useShell();
  const owner = `${site.value.name} · ${session.player.value?.name ?? ''}`;
  const where = t('To come back, enter it at {url}', { url: `${useSiteUrl() ?? document.baseURI}recover` });

  useEffect(() => {
    document.body.classList.add('prints-key');
    return () => document.body.classList.remove('prints-key');
  }, []);

  return (
    <>
      <p class="notice warning" role="status">
        {t('Keep it somewhere safe now: it is shown only once. Whoever has it can become you.')}
      </p>
      <div class="key-sheet">
        <p translate={false}>{owner}</p>
        <p class="recovery-key" translate={false}>
          {value.match(/\w+-?/g)?.map((group, index) => (
            <span key={index}>{group}</span>
          ))}
        </p>
        <p class="small">{where}</p>
      </div>
      <div class="even">
        <CopyButton value={value} label={t('Copy')} />
        <button
          type="button"
          class="button"
          onClick={() => download([t('Recovery key'), owner, '', value, '', where])}
        >
          {t('Download')}
        </button>
        <button type="button" class="button" onClick={() => print()}>
          {t('Print')}
        </button>
      </div>
      <button type="button" class="button outline" onClick={onDone}>
        {t('I have saved it')}
      </button>
    </>
  );
}

interface Props {
  hasKey: boolean;
  onMade?: () => void;
  /** Given where the card is an offer, which can be put away. */
  onClose?: () => void;
  /** What would be lost without a key, if it is more than a rating and matches. */
  why?: string;
}

export function RecoveryKey({ hasKey, onMade, onClose, why }: Props): JSX.Element {
  const { confirm } = useDevice();
  const { run, ask, error } = useRequest();
  const [key, setKey] = useState<string | null>(null);

  async function make(): Promise<Refusal | null> {
    if (hasKey && !(await confirm(t('Make a new key? The old one will stop working.'), t('Replace my key'))))
      return null;
    return ask('player:recovery', {}, (made) => {
      setKey(made.key);
      onMade?.();
    });
  }

  return (
    <section class="card stack">
      <h2 class="heading">
        <KeyRound />
        {t('Recovery key')}
      </h2>
      {key === null ? (
        <>
          <p class="muted">
            {hasKey
              ? t(
                  'You have a key. It cannot be shown again, so if it is lost, or someone has seen it, replace it.',
                )
              : (why ??
                t(
                  'Your rating and matches go with this browser’s data. A key brings them back, on any device.',
                ))}
          </p>
          <div class="row fill">
            <button
              type="button"
              class={hasKey || onClose ? 'button' : 'button primary'}
              onClick={() => run(make)}
            >
              {t(hasKey ? 'Replace my key' : 'Make a recovery key')}
            </button>
            {onClose && (
              <button type="button" class="button quiet" onClick={onClose}>
                {t('Not now')}
              </button>
            )}
          </div>
        </>
      ) : (
        <KeySheet value={key} onDone={onClose ?? (() => setKey(null))} />
      )}
      <ErrorNote error={error} />
    </section>
  );
}
