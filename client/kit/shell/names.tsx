import type { JSX } from 'preact';
import { isStandIn } from '../../../shared/match/stand-ins.ts';
import type { SeatView } from '../../../shared/protocol/matches.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { perSeat, type Pair } from '../../../shared/seat.ts';
import { t } from '../i18n/text.ts';
import { LEVELS } from '../i18n/levels.ts';
import { Avatar } from '../ui/avatar.tsx';
import { looksAlike } from './look-alikes.ts';

type Players = readonly (Profile | null)[];

/** The start of a player's id, which tells them from others of their name. */
const tagOf = ({ id }: Profile): string => `#${id.slice(0, 4)}`;

/** No script stacks more marks than this on one letter. Taller stacks only paint over the page. */
const withoutTowers = (name: string): string => name.replace(/(\p{M}{4})\p{M}+/gu, '$1');

function plainName(player: Profile | null): string {
  if (!player) return t('Free seat');
  if (player.banned) return t('Banned player');
  if (player.name === '' && !player.deleted && isStandIn(player.id)) return t('your opponent');
  return player.level
    ? t('{level} bot', { level: t(LEVELS[player.level]) })
    : player.deleted
      ? t('Deleted player')
      : withoutTowers(player.name);
}

function hasNamesake(player: Profile, among: Players): boolean {
  return (
    !player.level &&
    among.some(
      (other) => other && other.id !== player.id && !other.level && looksAlike(other.name, player.name),
    )
  );
}

export function nameOf(player: Profile | null, among: Players = []): string {
  return plainName(player) + (player && hasNamesake(player, among) ? ` ${tagOf(player)}` : '');
}

export function seatNames(seats: readonly SeatView[]): Pair<string> {
  const players = seats.map(({ player }) => player);
  return perSeat((seat) => nameOf(players[seat] ?? null, players));
}

interface NameProps {
  player: Profile | null;
  /** The players shown near this one, from whom a namesake must be told apart. */
  among?: Players;
  rating?: string;
  /** False where a larger avatar stands nearby. */
  avatar?: boolean;
}

/** A name that may be cut short, with the marks that never are. */
export function Name({ player, among = [], rating, avatar = true }: NameProps): JSX.Element {
  return (
    <span class="name" translate={false}>
      {avatar && <Avatar player={player} />}
      <bdi>{plainName(player)}</bdi>
      {player && hasNamesake(player, among) && <span class="tag">{tagOf(player)}</span>}
      {player?.bot && !player.level && <span class="tag">{t('BOT')}</span>}
      {rating !== undefined && <span class="rating">{rating}</span>}
    </span>
  );
}

export function PlayerLink(props: NameProps & { player: Profile }): JSX.Element {
  if (isStandIn(props.player.id))
    return (
      <span class="player-link">
        <Name {...props} />
      </span>
    );
  return (
    <a class="player-link" href={`player/${props.player.id}`}>
      <Name {...props} />
    </a>
  );
}
