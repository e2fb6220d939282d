import { Decoder, Encoder, PacketType, type Packet } from 'socket.io-parser';
import type { MatchView, SeatView } from '../../shared/protocol/views.ts';

function isView(value: unknown): value is MatchView {
  return typeof value === 'object' && value !== null && 'seats' in value;
}

/**
 * Writes the same bytes as socket.io's own encoder. Views are nearly all that a server sends, so for them it
 * skips the search for binary data, and encodes the parts that never change only once.
 */
class ViewEncoder extends Encoder {
  private readonly encoded = new WeakMap<object, string>();

  override encode(packet: Packet): unknown[] {
    const data: readonly unknown[] = Array.isArray(packet.data) ? packet.data : [];
    const [first, second] = data;
    if (packet.type === PacketType.EVENT && first === 'match:update' && isView(second)) {
      return [`2["match:update",${this.view(second)}]`];
    }
    if (
      packet.type === PacketType.ACK &&
      typeof first === 'object' &&
      first &&
      'match' in first &&
      isView(first.match)
    ) {
      return [`3${String(packet.id)}[{"ok":true,"match":${this.view(first.match)}}]`];
    }
    return super.encode(packet);
  }

  private once(value: unknown): string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    let json = this.encoded.get(value);
    if (json === undefined) this.encoded.set(value, (json = JSON.stringify(value)));
    return json;
  }

  private seat({ player, online, toAct, clockMs }: SeatView): string {
    return `{"player":${this.once(player)},"online":${String(online)},"toAct":${String(toAct)},"clockMs":${String(clockMs)}}`;
  }

  /** Ids, games, presets and statuses are the server's own words, and need no escaping. */
  private view(view: MatchView): string {
    const { preset, series, result, invite, rematch } = view;
    return (
      `{"id":"${view.id}","game":"${view.game}","preset":${preset === null ? 'null' : `"${preset}"`}` +
      `,"options":${this.once(view.options)},"clock":${this.once(view.clock)},"rated":${String(view.rated)}` +
      `,"version":${view.version},"status":"${view.status}","turn":${view.turn},"you":${String(view.you)}` +
      `,"spectators":${view.spectators},"seats":[${view.seats.map((seat) => this.seat(seat)).join()}]` +
      `,"state":${JSON.stringify(view.state)},"openingMs":${String(view.openingMs)}` +
      `,"claimInMs":${String(view.claimInMs)},"elapsedMs":${view.elapsedMs},"series":[${series[0]},${series[1]}]` +
      `,"result":${result ? JSON.stringify(result) : 'null'}${invite === undefined ? '' : `,"invite":"${invite}"`}` +
      `${rematch ? `,"rematch":${JSON.stringify(rematch)}` : ''}}`
    );
  }
}

export const parser = { Encoder: ViewEncoder, Decoder };
