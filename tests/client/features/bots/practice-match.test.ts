import { PracticeMatch } from '../../../../client/features/bots/practice-match.ts';
import { practice as bulls } from '../../../../client/games/bulls/practice.ts';
import { practice as gomoku } from '../../../../client/games/gomoku/practice.ts';
import { BUILT_IN_GAMES } from '../../../../shared/games/registry.ts';
import { seededRandom } from '../../../../shared/random.ts';

const ENGINES = { bulls, gomoku };
const TERMS = { id: 'seed', level: 'easy', opener: 1, coach: false };
const CASES = Object.keys(ENGINES).flatMap((id) =>
  Object.keys(BUILT_IN_GAMES.get(id).presets).map((preset) => [id, preset]),
);

test.each(CASES)('%s, %s: a match is played to its end, and reads back the same', async (id, preset) => {
  const game = BUILT_IN_GAMES.get(id);
  const bot = await game.loadBot();
  const thinking = { random: seededRandom(preset), budgetMs: 0, now: () => 1 };
  let match = PracticeMatch.start(game, ENGINES[id], { ...TERMS, preset });
  while (!match.result) {
    const seat = match.isToAct(1) ? 1 : 0;
    const own = seat === 0 && { seat, view: match.view(null, null).state };
    match = match.act(seat, bot.choose({ ...match.botQuestion(), ...own, ...thinking })).value;
  }
  expect(PracticeMatch.read(game, ENGINES[id], match.write()).view(null, null)).toEqual(
    match.view(null, null),
  );
  expect(match.resign().result).toEqual(match.result);
});

test('neither side sees the other’s secret, and a damaged save keeps what the rules accept', () => {
  const game = BUILT_IN_GAMES.get('bulls');
  const secrets = ['0123', '4567'].map((code, seat) => [seat, { type: 'secret', code }]);
  const read = (...moves) =>
    PracticeMatch.read(
      game,
      bulls,
      JSON.stringify({ ...TERMS, preset: 'standard', moves: [...secrets, ...moves] }),
    );
  expect(read().botQuestion().view.secrets).toEqual([null, '4567']);
  expect(read().view(null, null).state.secrets).toEqual(['0123', null]);
  for (const damage of [
    null,
    [2, { type: 'guess', code: '0123' }],
    [0, { type: 'guess', code: 1 }],
    [0, { type: 'guess', code: '00' }],
  ])
    expect(read(damage).write()).toBe(read().write());
  for (const saved of [null, '', '{', '7', '{"id":"a","preset":"gone","level":"easy","moves":[]}'])
    expect(PracticeMatch.read(game, bulls, saved)).toBeNull();
});
