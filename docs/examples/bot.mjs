// Plays one 1A2B duel: node bot.mjs [URL] [INVITE]. Without an invite, it meets another bot in quick match.
import { connect } from 'duelhall/client';

const [url = 'localhost:3000', invite] = process.argv.slice(2);
const client = await connect({ url, name: 'Example bot', bot: true });

function allCodes({ length, repeats, leadingZero, symbols }) {
  return Array.from({ length: symbols ** length }, (_, n) =>
    n.toString(symbols).padStart(length, '0'),
  ).filter((code) => (repeats || new Set(code).size === length) && (leadingZero || code[0] !== '0'));
}

function fits(code, { guess, a, b }) {
  const count = (text, digit) => text.split(digit).length - 1;
  const inPlace = [...code].filter((digit, place) => guess[place] === digit).length;
  const shared = [...new Set(code)].reduce((sum, d) => sum + Math.min(count(code, d), count(guess, d)), 0);
  return inPlace === a && shared === a + b;
}

let answered = -1;
client.on('match', async (match) => {
  if (match.result) {
    console.log(`Seat ${match.you}: ${JSON.stringify(match.result)}`);
    return client.close();
  }
  // A view also comes when the opponent moves or a spectator arrives, so each turn is answered once.
  if (!match.seats[match.you].toAct || match.turn === answered) return;
  answered = match.turn;
  const clues = match.state.guesses[match.you];
  const codes = allCodes(match.options).filter((code) => clues.every((clue) => fits(code, clue)));
  const code = codes[Math.floor(Math.random() * codes.length)];
  await client.act(match, { type: match.turn === 0 ? 'secret' : 'guess', code });
});

const ack = await (invite
  ? client.request('match:join', { invite })
  : client.request('queue:join', { game: 'bulls' }));
if (!ack.ok) {
  console.error(ack.error.message);
  process.exit(1);
}
