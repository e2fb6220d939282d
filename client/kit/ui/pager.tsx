import type { JSX } from 'preact';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';

const MESSAGES = {
  previous: text('Previous page', '上一页', '上一頁'),
  next: text('Next page', '下一页', '下一頁'),
};

interface PagerProps {
  page: number;
  hasMore: boolean;
  onChange: (page: number) => void;
}

export function Pager({ page, hasMore, onChange }: PagerProps): JSX.Element | null {
  const t = useText();
  if (page === 0 && !hasMore) return null;
  return (
    <div class="row spread">
      <button
        type="button"
        class="button"
        aria-disabled={page === 0}
        onClick={() => onChange(Math.max(0, page - 1))}
      >
        {t(MESSAGES.previous)}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={!hasMore}
        onClick={() => onChange(page + Number(hasMore))}
      >
        {t(MESSAGES.next)}
      </button>
    </div>
  );
}
