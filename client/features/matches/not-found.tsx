import type { JSX } from 'preact';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { fetchApi } from '../../kit/ui/use-api.ts';

export function MatchNotFound({ id }: { id: string }): JSX.Element {
  return <NotFound isOpenedBy={async (code) => (await fetchApi('matches/:id', { id, code })).ok} />;
}
