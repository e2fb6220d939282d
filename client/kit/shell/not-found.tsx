import type { JSX } from 'preact';
import { t } from '../i18n/text.ts';
import { useTitle } from './context.ts';

export function NotFound(): JSX.Element {
  useTitle(t('Nothing here'));
  return (
    <section class="card narrow stack centred">
      <h1>{t('Nothing here')}</h1>
      <p class="muted">{t('The link or code may be mistyped, or what it led to has been removed.')}</p>
      <a class="button primary" href="./">
        {t('Home')}
      </a>
    </section>
  );
}
