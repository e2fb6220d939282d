import { Encoder, PacketType } from 'socket.io-parser';
import { parser } from '../../server/gateway/encoder.ts';
import { resign } from '../../shared/match/ending.ts';
import { createMatch } from '../../shared/match/seating.ts';
import { chooseSettings } from '../../shared/match/settings.ts';
import { viewOf } from '../../shared/match/view.ts';

const moment = { now: 5, server: 's' };
const lots = { id: 'matchid2', invite: 'invite23', opener: 1, seed: 'seed', botSeed: 'bot' };
const profiles = [
  { id: 'a', name: '"\\小明\u2028', bot: false },
  { id: 'b', name: '', bot: true, level: 'hard' },
];

test.each([
  [{ game: 'bulls' }, 1],
  [{ game: 'bulls', options: { length: 2 }, opponent: 'none' }, 1],
  [{ game: 'gomoku' }, 2],
  [{ game: 'snake' }, 2],
])('views of %j are written byte for byte as socket.io writes them', (request, seated) => {
  const seats = [0, 1].map((seat) => (seat < seated ? profiles[seat] : null));
  const company = { seats: seats.map((profile) => profile && { profile, awaySince: 0 }), spectators: 3 };
  const started = createMatch(chooseSettings(request).value, seats, lots, moment);
  const views = [started, resign(started, 0, 9).value].flatMap((match) =>
    [0, null].map((viewer) => viewOf(match, viewer, company, 7)),
  );
  const encoder = new parser.Encoder();
  for (const view of views) {
    for (const packet of [
      { type: PacketType.EVENT, nsp: '/', data: ['match:update', view] },
      { type: PacketType.ACK, nsp: '/', id: 0, data: [{ ok: true, match: view }] },
    ]) {
      expect(encoder.encode(packet)).toEqual(new Encoder().encode(packet));
    }
  }
});
