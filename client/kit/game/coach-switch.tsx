import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import { t } from '../i18n/text.ts';
import { SwitchField } from '../ui/fields.tsx';

interface CoachSwitchProps {
  game: GameListing;
  value: boolean;
  onChange: (coach: boolean) => void;
}

export function CoachSwitch({ game, ...field }: CoachSwitchProps): JSX.Element | null {
  return game.hasCoach ? <SwitchField label={t('With a coach: hints, but no points')} {...field} /> : null;
}
