import type { JSX } from 'preact';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';

const LABEL = text('Keep up to date, for a projector', '自动刷新（用于投影）', '自動更新（用於投影）');

const REFRESH_MS = 5000;

/** For `useApi`. A board asks again only where someone has switched that on, since a class shares one address. */
export function useRefresh(): { everyMs?: number } {
  return useQuery().get('refresh') === 'on' ? { everyMs: REFRESH_MS } : {};
}

export function RefreshSwitch(): JSX.Element {
  const t = useText();
  const { get, choose } = useQuery();
  return (
    <SwitchField
      label={t(LABEL)}
      value={get('refresh') === 'on'}
      onChange={(isOn) => choose('refresh', isOn ? 'on' : 'off')}
    />
  );
}
