import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { CopyButton } from '../../kit/ui/copy-button.tsx';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { gameLabel } from './labels.ts';

/** Only the server knows what hides a match, so it is asked as a stranger would ask: with no token and no code. */
function useIsPublic({ id, status }: MatchView): boolean {
  const { session, site } = useShell();
  const isPossible = !session.isPupil && site.value.access === 'open';
  const [isServed, setServed] = useState(false);
  useEffect(() => {
    if (!isPossible) return;
    fetch(`api/matches/${id}`, { method: 'HEAD' }).then(
      ({ ok }) => setServed(ok),
      () => undefined,
    );
  }, [id, status, isPossible]);
  return isPossible && isServed;
}

function frameCode(src: string, title: string): string {
  const frame = Object.assign(document.createElement('iframe'), { src, title, width: '400', height: '520' });
  return frame.outerHTML.replace('></iframe>', ' style="border: 0; max-width: 100%"$&');
}

export function EmbedButton({ match, site }: { match: MatchView; site: string }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!useIsPublic(match)) return null;
  const address = `${site}embed/m/${match.id}`;
  const code = isOpen ? frameCode(address, gameLabel(match)) : '';
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t('Embed')}
      </button>
      {isOpen && (
        <Dialog labelledBy="embed-title" onClose={() => setOpen(false)}>
          <div class="stack">
            <h2 id="embed-title">{t('Show this match in another page')}</h2>
            <p class="muted">
              {t('Paste this into the page’s HTML. Its readers see only what a spectator sees.')}
            </p>
            <textarea
              class="input"
              readOnly
              rows={5}
              translate={false}
              aria-labelledby="embed-title"
              value={code}
              onFocus={(event) => event.currentTarget.select()}
            />
            <div class="row fill">
              <button type="button" class="button" onClick={() => setOpen(false)}>
                {t('Close')}
              </button>
              <CopyButton primary value={code} label={t('Copy code', { context: 'HTML' })} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
