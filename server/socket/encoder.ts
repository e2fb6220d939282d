import { Decoder, Encoder, PacketType, type Packet } from 'socket.io-parser';

/** Writes the same bytes as socket.io's own encoder, without its search for binary data: duelhall sends none. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const isMessage = packet.type === PacketType.EVENT || packet.type === PacketType.ACK;
    if (!isMessage || packet.nsp !== '/') return super.encode(packet);
    return [`${packet.type}${packet.id ?? ''}${JSON.stringify(packet.data)}`];
  }
}

export const parser = { Encoder: JsonEncoder, Decoder };
