import type { ReportReason } from '../../../shared/protocol/players.ts';
import { msg, type Message } from '../../kit/i18n/text.ts';

export const REASON_NAMES: Record<ReportReason, Message> = {
  name: msg('Offensive name'),
  cheating: msg('Cheating'),
  stalling: msg('Stalling'),
};
