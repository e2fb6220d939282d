// The least that a 1A2B duel needs, shared by the peers: no clocks, ratings, retries or storage.

export const isCode = (code) => typeof code === 'string' && /^\d{4}$/.test(code) && new Set(code).size === 4;

export function score(secret, guess) {
  let [a, b] = [0, 0];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) a++;
    else if (secret.includes(guess[place])) b++;
  }
  return { guess, a, b };
}

export const newDuel = () => ({ turn: 0, secrets: [null, null], guesses: [[], []], over: false });

export const hasActed = (duel, seat) =>
  duel.turn === 0 ? duel.secrets[seat] !== null : duel.guesses[seat].length === duel.turn;

/** Changes the duel in place. False if the move is not allowed. */
export function play(duel, seat, code) {
  if (duel.over || hasActed(duel, seat) || !isCode(code)) return false;
  if (duel.turn === 0) duel.secrets[seat] = code;
  else duel.guesses[seat].push(score(duel.secrets[1 - seat], code));
  if (!hasActed(duel, 1 - seat)) return true;
  duel.over = duel.turn === 10 || duel.guesses.some((guesses) => guesses.at(-1)?.a === 4);
  duel.turn++;
  return true;
}

export function viewOf(duel, viewer) {
  return {
    turn: duel.turn,
    over: duel.over,
    acted: [hasActed(duel, 0), hasActed(duel, 1)],
    secrets: duel.secrets.map((secret, seat) => (duel.over || seat === viewer ? secret : null)),
    guesses: duel.guesses.map((guesses, seat) =>
      seat === viewer ? guesses : guesses.slice(0, Math.max(0, duel.turn - 1)),
    ),
  };
}
