import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';

const REFRESH_MS = 5000;

/** For `useApi`. A ranking asks again only where someone has switched that on, since a class shares one address. */
export function useRefresh(): { everyMs?: number } {
  return useQuery().get('refresh') === 'on' ? { everyMs: REFRESH_MS } : {};
}

export function RefreshSwitch(): JSX.Element {
  const { get, choose } = useQuery();
  return (
    <SwitchField
      label={t('Keep up to date, for a projector')}
      value={get('refresh') === 'on'}
      onChange={(isOn) => choose('refresh', isOn ? 'on' : 'off')}
    />
  );
}
