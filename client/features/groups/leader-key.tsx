import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { KeyOffer } from '../players/key-offer.tsx';
import type { GroupProps } from './group-frame.tsx';

/** Each new group asks again, whatever was put off before. */
export function LeaderKey({ group }: GroupProps): JSX.Element | null {
  if (group.code === undefined) return null;
  const why = t(
    'Only this browser can run {name}. A key lets you run it from another, or after this one is cleared.',
    { name: group.name },
  );
  return <KeyOffer putOffKey={`key-put-off:${group.id}`} why={why} />;
}
