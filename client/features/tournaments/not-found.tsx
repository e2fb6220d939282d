import type { JSX } from 'preact';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { useDevice } from '../../kit/device/device.ts';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { fetchApi } from '../../kit/ui/use-api.ts';
import { codeKey } from './use-tournament.ts';

export function TournamentNotFound({ id }: { id: string }): JSX.Element {
  const { tab } = useDevice();
  async function isOpenedBy(code: string): Promise<boolean> {
    const { ok } = await fetchApi('tournaments/:id', { id, code });
    if (ok) tab.set(codeKey(cleanCode(id)), code);
    return ok;
  }
  return <NotFound isOpenedBy={isOpenedBy} />;
}
