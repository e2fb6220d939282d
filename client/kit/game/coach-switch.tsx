import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { SwitchField } from '../ui/fields.tsx';

const LABEL = text('With a coach: hints, but no points', '请教练：有提示，不计分', '請教練：有提示，不計分');

interface CoachSwitchProps {
  game: GameListing;
  value: boolean;
  onChange: (coach: boolean) => void;
}

export function CoachSwitch({ game, ...field }: CoachSwitchProps): JSX.Element | null {
  const t = useText();
  return game.hasCoach ? <SwitchField label={t(LABEL)} {...field} /> : null;
}
