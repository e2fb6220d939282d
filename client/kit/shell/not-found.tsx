import type { JSX } from 'preact';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { useTitle } from './context.ts';

const MESSAGES = {
  title: text('Nothing here', '这里什么都没有', '這裡什麼都沒有'),
  advice: text(
    'The link or code may be mistyped, or what it led to has been removed.',
    '链接或邀请码可能有误，也可能内容已被删除。',
    '連結或邀請碼可能有誤，也可能內容已被刪除。',
  ),
};

export function NotFound(): JSX.Element {
  const t = useText();
  useTitle(t(MESSAGES.title));
  return (
    <section class="card narrow stack centred">
      <h1>{t(MESSAGES.title)}</h1>
      <p class="muted">{t(MESSAGES.advice)}</p>
      <a class="button primary" href="./">
        {t(WORDS.home)}
      </a>
    </section>
  );
}
