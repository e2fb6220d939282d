import { Bot, User } from 'lucide-preact';
import { minidenticon } from 'minidenticons';
import type { JSX } from 'preact';
import type { Profile } from '../../../shared/protocol/players.ts';

const [SATURATION, LIGHTNESS] = [72, 42];

/** White on the library's colour. The markup holds only numbers: the seed is hashed, and never part of it. */
function pattern(seed: string): string {
  return minidenticon(seed, SATURATION, LIGHTNESS)
    .replace('>', ' shape-rendering="crispEdges"><path d="M-2-2h9v9h-9z"/><g fill="#fff">')
    .replace('</svg>', '</g></svg>');
}

/** A player as the screens show them. */
export interface ShownProfile extends Profile {
  /** What the pattern is drawn from, if not the id. */
  avatarSeed?: string;
}

interface AvatarProps {
  player: Pick<ShownProfile, 'id' | 'level' | 'deleted' | 'avatarSeed'> | null;
  /** Without one, it fits the text around it. */
  size?: 'medium' | 'large';
}

/** Drawn from the player's id, so that it outlasts a new name and differs between namesakes. */
export function Avatar({ player, size }: AvatarProps): JSX.Element {
  const classes = size ? `avatar size-${size}` : 'avatar';
  if (!player || player.deleted)
    return (
      <span class={classes}>
        <User />
      </span>
    );
  if (player.level)
    return (
      <span class={`${classes} level-${player.level}`}>
        <Bot />
      </span>
    );
  return (
    <span
      class={classes}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: pattern(player.avatarSeed ?? player.id) }}
    />
  );
}
