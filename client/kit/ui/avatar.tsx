import { Bot, User } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Profile } from '../../../shared/protocol/players.ts';
import { Face } from './face.tsx';

/** A player as the screens show them. */
export interface ShownProfile extends Profile {
  /** What the face is drawn from, if not the id. */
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
    <span class={classes}>
      <Face seed={player.avatarSeed ?? player.id} />
    </span>
  );
}
