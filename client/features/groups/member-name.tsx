import type { JSX } from 'preact';
import type { MemberView } from '../../../shared/protocol/groups.ts';
import { Name } from '../../kit/shell/names.tsx';
import { profileOf } from '../tournaments/labels.ts';

/** With the face that they have in the group's events. */
export function MemberName({ of: { member, name } }: { of: MemberView }): JSX.Element {
  return <Name player={profileOf({ entrant: member, name })} />;
}
