import { newsIn } from '../../../../server/features/inbox/news.ts';
import { BUILT_IN_GAMES } from '../../../../shared/games/registry.ts';
import { resign } from '../../../../shared/match/ending.ts';
import { revised } from '../../../../shared/match/match.ts';
import { acceptMatch, askRematch, createMatch } from '../../../../shared/match/seating.ts';
import { chooseSettings } from '../../../../shared/match/settings.ts';

const [ADA, MING] = ['ada', 'ming'].map((id) => ({ id, bot: false }));
const MOMENT = { now: 0, server: 's' };
const SETUP = { id: 'matchid2', invite: 'invite23', opener: 0, seed: 'seed', botSeed: 'bot' };
const { value: CHOICE } = chooseSettings(BUILT_IN_GAMES, { game: 'bulls' });

const challenge = (unseen) =>
  createMatch(CHOICE, [ADA, null], SETUP, MOMENT, { kind: 'challenge', to: MING.id, unseen });
const told = (...change) => newsIn(...change).map(({ to, kind }) => `${to}: ${kind}`);

const waiting = challenge(false);
const playing = acceptMatch(waiting, MING, MOMENT).value;
const over = resign(playing, 1, 0).value;
const offered = askRematch(over, 0, 'nextid23').value;

test('each step of a match is news once, to those who did not see it', () => {
  expect(told(waiting, null)).toEqual(['ming: challenge']);
  expect(told(playing, waiting, [1])).toEqual(['ada: started']);
  expect(told(over, playing)).toEqual(['ada: result', 'ming: result']);
  expect(told(over, playing, [0, 1])).toEqual([]);
  expect(told(offered, over, [0])).toEqual(['ming: rematch']);
  expect(told(offered, offered)).toEqual([]);
});

test('a blocked player’s challenge or rematch offer is no news', () => {
  expect(told(challenge(true), null)).toEqual([]);
  expect(told(revised(offered, { unseenOffer: 0 }), over)).toEqual([]);
});
