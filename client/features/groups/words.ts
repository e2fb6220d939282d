import type { GroupKind } from '../../../shared/protocol/groups.ts';
import { msg, type Message } from '../../kit/i18n/text.ts';
import type { RefusalWords } from '../tournaments/refusal-note.tsx';

export const KIND_NAMES: Record<GroupKind, Message> = { class: msg('Class'), club: msg('Club') };

/** Where a tournament's words would not fit. */
export const GROUP_REFUSALS: RefusalWords = {
  full: msg('It has no room for more members.'),
  removed: msg('Its leader has removed you.'),
};
