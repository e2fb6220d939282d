import { useLayoutEffect } from 'preact/hooks';
import { useShell } from './context.ts';

interface Query {
  get: (name: string) => string | null;
  /** From 0. In the address it counts from 1. */
  page: number;
  setPage: (page: number) => void;
  /** Goes to the last page instead of one past it. */
  keepWithin: (pages: number) => void;
  /** Chooses another list, from its first page. */
  choose: (name: string, value: string) => void;
}

const MOST_PAGES = 10_000;

/** A page's choices, kept in its address, so that Back, a reload and a link all find them again. */
export function useQuery(): Query {
  const { place, go } = useShell();
  const { parts, query } = place.value;
  const change = (values: Record<string, string>, replace: boolean): void => {
    const next = new URLSearchParams({ ...Object.fromEntries(query), ...values });
    if (next.get('page') === '1') next.delete('page');
    go(`${parts.join('/')}?${next.toString()}`.replace(/\?$/, ''), { replace });
  };
  const page = Math.min(MOST_PAGES, Math.max(1, parseInt(query.get('page') ?? '') || 1)) - 1;
  return {
    get: (name) => query.get(name),
    page,
    keepWithin(pages) {
      if (page > 0 && page >= pages) change({ page: String(Math.max(1, pages)) }, true);
    },
    setPage(page) {
      change({ page: String(page + 1) }, false);
      scrollTo(0, 0);
    },
    choose: (name, value) => change({ [name]: value, page: '1' }, true),
  };
}

/** `total` is how many rows the list has, once that is known. */
export function useLastPage(total: number | undefined, pageSize: number): void {
  const { page, keepWithin } = useQuery();
  useLayoutEffect(() => {
    if (total !== undefined) keepWithin(Math.ceil(total / pageSize));
  }, [total, page]);
}
