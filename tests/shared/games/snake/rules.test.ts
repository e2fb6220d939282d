import snake from '../../../../shared/games/snake/game.ts';
import { realTime, rules, solo, start } from '../../../../shared/games/snake/rules.ts';
import { after, CLASSIC, position, seenBy, snakeAt } from './positions.ts';

const READY = { type: 'ready' };
const PAUSE = { type: 'pause' };
const steer = (heading) => ({ type: 'steer', heading });
const fresh = (isSolo) => start({ options: CLASSIC, solo: isSolo, seed: 's' });
const alone = (more) => position([snakeAt([5, 5], 'RR')], more);
const duel = (more) => position([snakeAt([5, 5], 'RR'), snakeAt([9, 9], 'LL')], more);

test('the countdown starts when both are ready, lasts 3 s and moves nothing', () => {
  const one = after(fresh(false), 1, READY);
  expect([one.phase, rules.toAct(one, 0), rules.toAct(one, 1)]).toEqual(['ready', true, false]);
  expect(realTime.tickDelayMs(one)).toBeNull();
  const both = after(one, 0, READY);
  expect(realTime.tickDelayMs(both)).toBe(3000);
  expect(rules.view(both, { viewer: 0, revealed: false, tickInMs: 1234 }).countdownMs).toBe(1234);
  expect(realTime.tick(both)).toEqual({ ...both, phase: 'running' });
});

test.each([
  ['a steer before ready', fresh(false), steer('up'), 'illegal_move'],
  ['a pause before ready', fresh(true), PAUSE, 'illegal_move'],
  ['ready twice', after(fresh(false), 0, READY), READY, 'wrong_turn'],
  ['ready while running', alone(), READY, 'illegal_move'],
  ['a pause in a duel', duel(), PAUSE, 'illegal_move'],
  ['a pause while paused', alone({ phase: 'paused' }), PAUSE, 'illegal_move'],
  ['a steer while paused', alone({ phase: 'paused' }), steer('up'), 'illegal_move'],
  ['ready in a halted duel', duel({ phase: 'halted' }), READY, 'illegal_move'],
])('%s is refused', (_, state, action, code) => {
  expect(rules.act(state, 0, action)).toMatchObject({ ok: false, error: { code } });
});

describe('steering, when heading right', () => {
  test.each([
    [[], 'right'],
    [[], 'left'],
    [['up'], 'up'],
    [['up'], 'down'],
    [['up', 'left'], 'down'],
  ])('with %j waiting, %s is ignored', (waiting, heading) => {
    const state = position([snakeAt([5, 5], 'RR', { waiting })]);
    expect(after(state, 0, steer(heading))).toBe(state);
  });

  test('two turns within one tick make a U-turn', () => {
    const first = realTime.tick(after(after(alone(), 0, steer('up')), 0, steer('left')));
    expect(seenBy(first, 0).snakes[0]).toMatchObject({ heading: 'up', waiting: ['left'] });
    expect(realTime.tick(first).snakes[0]).toMatchObject({
      body: [
        [4, 4],
        [5, 4],
        [5, 5],
      ],
      crash: null,
    });
  });

  test.each([
    [0, [5, 4]],
    [1, [5, 4]],
    [3, [7, 4]],
    [500, [12, 4]],
  ])('a turn up, not before tick %i, leads to %j', (notBefore, cell) => {
    let state = after(alone(), 0, { ...steer('up'), notBefore });
    while (state.snakes[0].heading !== 'up' && state.tick < 9) state = realTime.tick(state);
    expect(state.snakes[0].body[0]).toEqual(cell);
  });

  test('a turn sent ahead is ignored only if two would still be waiting by its tick', () => {
    const state = position([snakeAt([5, 5], 'RR', { waiting: ['up', 'left'] })]);
    expect(after(state, 0, { ...steer('up'), notBefore: 1 })).toBe(state);
    expect(seenBy(after(state, 0, { ...steer('up'), notBefore: 2 }), 0).snakes[0].waitingTicks).toEqual([
      1, 2, 3,
    ]);
  });

  test('a turn may wait through the countdown', () => {
    const steered = after(alone({ phase: 'countdown' }), 0, steer('down'));
    expect(realTime.tick(realTime.tick(steered)).snakes[0].body[0]).toEqual([5, 6]);
  });

  test('only its own seat sees a waiting turn, and nobody sees the seed', () => {
    const steered = { ...after(duel(), 0, steer('up')), seed: 'another' };
    expect(seenBy(steered, 0).snakes[0].waiting).toEqual(['up']);
    expect(seenBy(steered, 1)).toEqual(seenBy(duel(), 1));
    expect(seenBy(steered, null)).toEqual(seenBy(duel(), null));
    expect(seenBy({ ...duel(), seed: 'another' }, 0)).toEqual(seenBy(duel(), 0));
  });
});

describe('standing still', () => {
  test('a solo game pauses, and ready resumes it with a countdown', () => {
    const paused = after(alone(), 0, PAUSE);
    expect(seenBy(paused, 0)).toMatchObject({ phase: 'paused', halted: false, pauses: 1 });
    expect(realTime.tickDelayMs(paused)).toBeNull();
    expect(after(paused, 0, READY).phase).toBe('countdown');
  });

  test('a dropped connection pauses a solo game and not a duel', () => {
    expect(realTime.disconnect(alone())).toMatchObject({ phase: 'paused', pauses: 1 });
    const state = duel();
    expect(realTime.disconnect(state)).toBe(state);
  });

  test('a halt shows as paused, is not the player’s pause, and ends in a countdown', () => {
    const halted = realTime.halt(alone());
    expect(seenBy(halted, 0)).toMatchObject({ phase: 'paused', halted: true, pauses: 0 });
    expect(realTime.tickDelayMs(halted)).toBeNull();
    expect(realTime.resume(halted)).toEqual(alone({ phase: 'countdown' }));
  });

  test('the server never resumes a game that its player paused', () => {
    expect(realTime.resume(realTime.halt(after(alone(), 0, PAUSE))).phase).toBe('paused');
  });
});

test.each([
  [{}, 'classic'],
  [{ options: { stage: 7, speed: 4 } }, 'classic'],
  [{ pauses: 3 }, 'classic'],
  [{ pauses: 4 }, null],
  [{ options: { wrap: true } }, null],
])('a solo game with %j goes on the board %s', (more, board) => {
  const state = position([snakeAt([5, 2], 'RR', { score: 70 })], { playedMs: 4200, ...more });
  expect(solo.score(state, { preset: null, reason: 'resigned', elapsedMs: 99_000 })).toEqual({
    points: 70,
    ms: 4200,
    board,
  });
});

test.each([
  { stage: 0 },
  { stage: 10 },
  { speed: 0 },
  { speed: 10 },
  { speed: 1.5 },
  { wrap: 'yes' },
  { size: 20 },
])('the options %j are refused', (options) => {
  expect(snake.schemas.options.safeParse({ ...CLASSIC, ...options }).success).toBe(false);
});
