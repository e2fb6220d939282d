import type { RecordKind } from '../../core/store/records.ts';
import { AUDIT } from './audit.ts';
import { CLEARING } from './clearing.ts';
import { ADMIN_LINK } from './roles.ts';
import { SEASON } from '../rankings/seasons.ts';
import { SITE } from '../site/site-settings.ts';

export const ADMIN_RECORD_KINDS: readonly RecordKind[] = [ADMIN_LINK, AUDIT, CLEARING, SEASON, SITE];
