import type { JSX } from 'preact';
import { t } from '../i18n/text.ts';
import { useTitle } from './context.ts';
import { JoinForm, type JoinFormProps } from './join-form.tsx';

/** What is private looks the same as what does not exist, so either may be given a code. */
export function NotFound({ isOpenedBy }: JoinFormProps): JSX.Element {
  useTitle(t('Nothing here'));
  return (
    <div class="narrow stack">
      <section class="card stack centred">
        <h1>{t('Nothing here')}</h1>
        <p class="muted">{t('The link or code may be mistyped, or what it led to has been removed.')}</p>
        <a class="button primary" href="./">
          {t('Home')}
        </a>
      </section>
      {isOpenedBy && <JoinForm isOpenedBy={isOpenedBy} />}
    </div>
  );
}
