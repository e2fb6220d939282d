import { PRESETS } from '../../../../shared/games/gomoku/options.ts';
import { piskvork } from '../../../../shared/games/gomoku/piskvork-player.ts';

test('an engine that suggests a move is told to play it', async () => {
  const answers = { 'START 15': 'OK', DONE: 'SUGGEST 7, 8', 'PLAY 7,8': '7,8' };
  const waiting = [];
  const engine = piskvork.open({
    send: (lines) => waiting.push(...lines.flatMap((line) => answers[line] ?? [])),
    receive: async () => waiting.shift() ?? Promise.reject(new Error('The engine is waiting.')),
  });
  expect(await engine.choose(PRESETS.standard, { moves: [] }, 100)).toEqual({ type: 'place', x: 7, y: 8 });
});
