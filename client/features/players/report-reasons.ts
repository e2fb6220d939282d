import type { ReportReason } from '../../../shared/protocol/players.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';

export const REASON_NAMES: Record<ReportReason, Translations> = {
  name: text('Offensive name', '名字不当', '名字不當'),
  cheating: text('Cheating', '作弊', '作弊'),
  stalling: text('Stalling', '故意拖延', '故意拖延'),
};
