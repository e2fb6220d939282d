import { Presentation } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { useSiteUrl } from '../../../kit/shell/use-site-url.ts';
import { CopyButton, ShareButton } from '../../../kit/ui/copy-button.tsx';
import { HowToEnter } from '../how-to-enter.tsx';
import { codeLabel } from '../labels.ts';
import type { TournamentProps } from '../use-tournament.ts';

const MESSAGES = {
  code: text('Code', '加入码', '加入碼'),
  projector: text('Show on the projector', '投到大屏幕', '投到大螢幕'),
  copyEntry: text('Copy link to enter', '复制参赛链接', '複製參賽連結'),
  copyScreen: text('Copy projector link', '复制大屏幕链接', '複製大螢幕連結'),
};

/** The code is in the link, so that it shows on a classroom computer that is not the organiser's. */
const screenPath = ({ tournament: { id, code } }: TournamentProps): string =>
  `t/${id}/screen${code ? `#${code}` : ''}`;

export function ProjectorLink(props: TournamentProps): JSX.Element {
  const t = useText();
  return (
    <a class="button" href={screenPath(props)} target="_blank">
      <Presentation /> {t(MESSAGES.projector)}
    </a>
  );
}

export function CodeCard({ tournament, code }: TournamentProps & { code: string }): JSX.Element {
  const t = useText();
  const url = useSiteUrl() ?? document.baseURI;
  const content = (
    <div class="stack">
      <HowToEnter code={code} />
      <div class="row fill">
        <CopyButton value={`${url}join/${code}`} label={t(MESSAGES.copyEntry)} />
        <ShareButton data={{ url: `${url}join/${code}` }} />
        <CopyButton value={url + screenPath({ tournament })} label={t(MESSAGES.copyScreen)} />
      </div>
    </div>
  );
  return (
    <section class="card">
      <h2 class="visually-hidden">{t(MESSAGES.code)}</h2>
      {tournament.status === 'open' ? (
        content
      ) : (
        <details>
          <summary>
            {t(MESSAGES.code)} <span translate={false}>{codeLabel(code)}</span>
          </summary>
          {content}
        </details>
      )}
    </section>
  );
}
