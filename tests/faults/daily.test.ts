import { DAILY, learnSecret, solveIn } from '../support/daily.ts';
import { guess } from '../support/duel.ts';
import { connectPlayer, getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { describeOnBothStores } from '../support/suites.ts';

/** A time zone in which it is about noon, so that the day does not end during the test. */
const hoursAhead = 12 - new Date().getUTCHours();
const TZ = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;

describeOnBothStores('the daily puzzle', (kind) => {
  test('keeps its secret, each player’s one match, the board and the streaks through kill -9', async () => {
    const server = await spawnServer({ ...(await newStore(kind, 'always')).env, TZ });
    const connect = () => connectPlayer(server.url);
    const [ada, ming, quitter] = await Promise.all([connect(), connect(), connect()]);
    const secret = await learnSecret(quitter);
    const [solved, begun] = await Promise.all([ada, ming].map((player) => player.ask('match:create', DAILY)));
    const miss = secret.slice(1) + secret[0];
    await ming.act(begun.id, guess(miss));
    await solveIn(ada, solved.id, secret, 3);
    await server.kill();
    await server.start();

    const [adaBack, mingBack, late] = await Promise.all([ada.again(), ming.again(), connect()]);
    expect(await adaBack.ask('match:create', DAILY)).toMatchObject({ id: solved.id, status: 'over' });
    expect(await mingBack.ask('match:create', DAILY)).toMatchObject({
      id: begun.id,
      state: { guesses: [[{ guess: miss }]] },
    });
    expect((await late.send('match:watch', { id: solved.id })).error.code).toBe('not_found');
    expect(await learnSecret(late)).toBe(secret);
    await mingBack.act(begun.id, guess(secret));
    expect((await getJson(server.url, `api/daily?player=${ada.id}`)).body).toMatchObject({
      played: 4,
      solved: 2,
      entries: [
        { player: { id: ming.id }, tries: 2 },
        { player: { id: ada.id }, tries: 3 },
      ],
      own: { streak: 1, played: 1 },
    });
  });
});
