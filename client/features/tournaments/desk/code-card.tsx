import { Presentation } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import { useSiteUrl } from '../../../kit/shell/use-site-url.ts';
import { CopyButton, ShareButton } from '../../../kit/ui/copy-button.tsx';
import { HowToEnter } from '../how-to-enter.tsx';
import { codeLabel } from '../labels.ts';
import { isSelfPaced } from '../race/kind.ts';
import type { TournamentProps } from '../use-tournament.ts';

/** The code is in the link, so that it shows on a classroom computer that is not the organiser's. */
const screenPath = ({ tournament: { id, code } }: TournamentProps): string =>
  `t/${id}/screen${code ? `#${code}` : ''}`;

export function ProjectorLink(props: TournamentProps): JSX.Element {
  return (
    <a class="button" href={screenPath(props)} target="_blank">
      <Presentation /> {t('Show on the projector')}
    </a>
  );
}

export function CodeCard({ tournament, code }: TournamentProps & { code: string }): JSX.Element {
  const url = useSiteUrl() ?? document.baseURI;
  const content = (
    <div class="stack">
      <HowToEnter code={code} />
      <div class="row fill">
        <CopyButton
          primary={isSelfPaced(tournament)}
          value={`${url}join/${code}`}
          label={t('Copy link to enter')}
        />
        <ShareButton data={{ url: `${url}join/${code}` }} />
        {!tournament.group && (
          <CopyButton value={url + screenPath({ tournament })} label={t('Copy projector link')} />
        )}
      </div>
    </div>
  );
  return (
    <section class="card">
      <h2 class="visually-hidden">{t('Code')}</h2>
      {tournament.status === 'open' || (isSelfPaced(tournament) && tournament.status !== 'over') ? (
        content
      ) : (
        <details>
          <summary>
            {t('Code')} <span translate={false}>{codeLabel(code)}</span>
          </summary>
          {content}
        </details>
      )}
    </section>
  );
}
