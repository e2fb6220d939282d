import { guess, hostWins, openDuel } from '../support/duel.ts';
import { startSite } from '../support/site.ts';
import { soloWin } from '../support/solo.ts';

/** A site with something to show on each of a player's pages, and the paths of those pages for Ada. */
export async function busySite() {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const names = ['Ada', '小明', 'Ada', 'A rather long name, this'];
  const [ada, ming, namesake, long] = await Promise.all(names.map((name) => site.connect({ name })));
  const finished = await hostWins(ada, ming, { listed: true });
  await hostWins(ming, ada);
  await hostWins(ada, long);
  await hostWins(namesake, long, { listed: true });
  const live = await openDuel(ada, namesake, { listed: true });
  const deserted = await openDuel(ada, long);
  await ada.act(deserted, guess('0123'));
  await soloWin(long);
  const solo = await soloWin(ada);
  const own = await ada.ask('match:create', { game: 'bulls' });
  const other = await ming.ask('match:create', { game: 'gomoku' });
  long.close();
  await ada.sees(deserted, (view) => view.claimInMs !== null);
  await site.skip(46_000);

  const paths = {
    home: '',
    invite: 'invite/bulls',
    waiting: `m/${own.id}`,
    'join-own': `join/${own.invite}`,
    join: `join/${other.invite}`,
    playing: `m/${live}`,
    claim: `m/${deserted}`,
    result: `m/${finished}`,
    'solo-result': `m/${solo}`,
    replay: `m/${finished}/replay`,
    solo: 'solo/bulls',
    records: 'records/bulls',
    leaderboard: 'leaderboard/bulls',
    player: `player/${ada.id}`,
    bot: 'player/bot-hard',
    wall: 'wall',
    me: 'me',
    move: 'move#nothing',
    about: 'about',
    address: 'address',
    'not-found': 'm/nothing',
  };
  return { site, ada, names, token: ada.welcome.token, paths };
}
