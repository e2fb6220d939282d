import type { JSX } from 'preact';
import { t } from '../i18n/text.ts';

interface PagerProps {
  page: number;
  hasMore: boolean;
  onChange: (page: number) => void;
}

export function Pager({ page, hasMore, onChange }: PagerProps): JSX.Element | null {
  if (page === 0 && !hasMore) return null;
  return (
    <div class="row spread">
      <button
        type="button"
        class="button"
        aria-disabled={page === 0}
        onClick={() => onChange(Math.max(0, page - 1))}
      >
        {t('Previous page')}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={!hasMore}
        onClick={() => onChange(page + Number(hasMore))}
      >
        {t('Next page')}
      </button>
    </div>
  );
}
