import { connect } from '../../client/sdk/client.ts';
import { onCleanup } from './cleanup.ts';

/** Everybody's secret, so that a test decides who wins by when they guess it. */
export const CLASS_SECRET = '1234';

/** The first scores 0A0B, which rules out each of the others. */
const WRONG_GUESSES = ['5678', '5670', '9876', '8765'];

/**
 * Entrants who play 1A2B over sockets by themselves, and reconnect. Each makes 2 to 4 wrong guesses and then the
 * right one, which waits while they are held.
 */
export function socketPupils(url: string) {
  const turns = new Set<() => void>();
  let isHeld = true;

  async function enter(request: object) {
    const client = await connect({ url });
    onCleanup(() => client.close());
    const wrong = WRONG_GUESSES.slice(0, 2 + (turns.size % 3));
    let view;
    let answered = '';
    function takeTurn() {
      if (view?.status !== 'playing' || !view.seats[view.you].toAct) return;
      const guess = wrong[view.state.guesses[view.you].length];
      const isOpening = view.openingMs !== null;
      if (answered === `${view.id} ${view.turn}` || (isHeld && !isOpening && !guess)) return;
      answered = `${view.id} ${view.turn}`;
      void client.act(view, {
        type: isOpening ? 'secret' : 'guess',
        code: (!isOpening && guess) || CLASS_SECRET,
      });
    }
    turns.add(takeTurn);
    const watch = (id: string) => void client.request('match:watch', { id });
    client.on('paired', ({ id }) => watch(id));
    client.on('welcome', ({ matches }) => matches.forEach(watch));
    client.on('match', (match) => {
      if (match.status === 'playing' || match.id === view?.id) view = match;
      takeTurn();
    });
    const ack = await client.request('tournament:join', request);
    if (!ack.ok) throw new Error(JSON.stringify(ack.error));
    return client;
  }

  return {
    enter,
    hold: () => void (isHeld = true),
    release() {
      isHeld = false;
      for (const takeTurn of turns) takeTurn();
    },
  };
}
