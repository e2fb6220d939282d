import { duelsByUrgency } from '../../../../client/kit/shell/urgency.ts';

const MINUTE_MS = 60_000;
const LIVE = { initialMs: 30 * MINUTE_MS, incrementMs: 0 };
const SLOW = { initialMs: 1440 * MINUTE_MS, incrementMs: 0, daysPerMove: 1 };

const duel = (id, clock, toAct, minutes, openingMs = null) => ({
  id,
  status: 'playing',
  clock,
  openingMs,
  seats: [{ player: { id: 'them' } }, { player: { id: 'me' }, toAct, clockMs: clock && minutes * MINUTE_MS }],
});

test('running clocks come first, and a slow move joins them in its last ten minutes', () => {
  const matches = [
    duel('untimed', null, true),
    duel('theirs, slow', SLOW, false, 1440),
    duel('slow', SLOW, true, 15),
    duel('theirs, live', LIVE, false, 1),
    duel('live', LIVE, true, 30),
    duel('quick opening', LIVE, true, 30, 8 * MINUTE_MS),
  ];
  const at = (minutes) =>
    duelsByUrgency(matches, 'me', 0, minutes * MINUTE_MS).map(
      ({ match, isPressing }) => match.id + (isPressing ? '!' : ''),
    );
  expect(at(0)).toEqual(['quick opening!', 'live!', 'theirs, live!', 'slow', 'untimed', 'theirs, slow']);
  expect(at(6)).toEqual(['quick opening!', 'slow!', 'live!', 'theirs, live!', 'untimed', 'theirs, slow']);
});
