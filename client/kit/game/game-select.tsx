import type { JSX } from 'preact';
import { t } from '../i18n/text.ts';
import type { GameListing } from './screens.ts';

/** With more games than this, they no longer fit side by side on a phone. */
export const GAMES_IN_A_ROW = 4;

interface GameSelectProps {
  games: readonly GameListing[];
  /** If it is none of `games`, they are offered as more. */
  current: string;
  onChoose: (id: string) => void;
}

export function GameSelect({ games, current, onChoose }: GameSelectProps): JSX.Element {
  const isMore = !games.some(({ id }) => id === current);
  return (
    <select
      class="input"
      aria-label={t(isMore ? 'More games' : 'Choose a game')}
      value={isMore ? '' : current}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {isMore && <option value="">{t('More games')}</option>}
      {games.map(({ id, name }) => (
        <option key={id} value={id}>
          {t(name)}
        </option>
      ))}
    </select>
  );
}
