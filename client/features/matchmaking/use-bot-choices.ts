import { useState } from 'preact/hooks';
import { BOT_LEVELS, type BotLevel } from '../../../shared/games/game.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';

export interface BotChoices {
  level: BotLevel;
  /** Without one, it is drawn. */
  opener?: Seat;
  coach: boolean;
}

/** How the viewer likes their bot. The coach is not remembered, since it takes a match's points away. */
export function useBotChoices(): [BotChoices, (change: Partial<BotChoices>) => void] {
  const { local } = useDevice();
  const [choices, setChoices] = useState<BotChoices>(() => ({
    level: BOT_LEVELS.find((level) => level === local.get('level')) ?? 'easy',
    opener: SEATS.find((seat) => String(seat) === local.get('opener')),
    coach: false,
  }));
  function choose(change: Partial<BotChoices>): void {
    const next = { ...choices, ...change };
    local.set('level', next.level);
    local.set('opener', String(next.opener));
    setChoices(next);
  }
  return [choices, choose];
}
