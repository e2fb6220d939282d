import fc from 'fast-check';
import { Encoder, PacketType } from 'socket.io-parser';
import { parser } from '../../../server/socket/encoder.ts';

test('packets are written byte for byte as socket.io writes them', () => {
  const packet = fc.record(
    {
      type: fc.constantFrom(PacketType.EVENT, PacketType.ACK, PacketType.CONNECT_ERROR),
      nsp: fc.constantFrom('/', '/other'),
      id: fc.nat(3),
      data: fc.array(fc.jsonValue({ stringUnit: 'binary' })),
    },
    { requiredKeys: ['type', 'nsp', 'data'] },
  );
  fc.assert(
    fc.property(packet, (each) => {
      expect(new parser.Encoder().encode(each)).toEqual(new Encoder().encode(each));
    }),
    { seed: 1 },
  );
});
