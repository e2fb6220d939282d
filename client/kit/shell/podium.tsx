import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Profile } from '../../../shared/protocol/players.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Name } from './names.tsx';

export interface PodiumPlace {
  rank: number;
  player: Profile;
  /** What earned the place, such as a rating or points. */
  detail: string;
}

/** The first three of `places`, best first. Equal ranks stand equally high. It scales with the font size. */
export function Podium({ places }: { places: readonly PodiumPlace[] }): JSX.Element | null {
  if (places.length === 0) return null;
  const players = places.map(({ player }) => player);
  return (
    <ol class="podium">
      {places.slice(0, 3).map(({ rank, player, detail }) => (
        <li key={player.id} class={`rank-${rank}`}>
          {rank === 1 && <Crown />}
          <Avatar player={player} />
          <Name player={player} among={players} avatar={false} />
          <span class="muted">{detail}</span>
          <span class="podium-step">
            <b>{rank}</b>
          </span>
        </li>
      ))}
    </ol>
  );
}
