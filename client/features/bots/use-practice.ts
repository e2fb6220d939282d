import { useEffect, useRef, useState } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { reloadWhenServed } from '../../kit/device/reload.ts';
import type { GameListing, Practice } from '../../kit/game/screens.ts';
import { useSaved } from '../../kit/game/use-saved.ts';
import { BOT_SEAT, PracticeMatch, type PracticeTerms } from './practice-match.ts';

/** An answer that came at once would hide the player's own move. */
const PAUSE_MS = 500;

interface Practising {
  match: PracticeMatch;
  /** It is given the match as it is by then: the bot may have moved while a question was open. */
  change: (next: (match: PracticeMatch) => PracticeMatch) => void;
  /** The bot's script could not be loaded. The page reloads as soon as the server can give it. */
  isBotMissing: boolean;
}

/** The game's practice match on this device, in which the bot moves by itself. With none, one starts on `firstTerms`. */
export function usePractice(
  game: GameListing,
  practice: Practice,
  firstTerms: () => PracticeTerms,
): Practising {
  const { tab } = useDevice();
  const { match, save } = useSaved(
    `${game.id}:practice`,
    (text) => PracticeMatch.read(game, practice, text) ?? PracticeMatch.start(game, practice, firstTerms()),
    (next) => next.write(),
  );
  const [isBotMissing, setBotMissing] = useState(false);
  const latest = useRef({ match, save });
  latest.current = { match, save };
  function change(next: (match: PracticeMatch) => PracticeMatch): void {
    latest.current.save(next(latest.current.match));
  }

  const isBotToAct = match.isToAct(BOT_SEAT);
  useEffect(() => {
    if (!isBotToAct) return undefined;
    const worker = practice.startBot();
    const dueAt = performance.now() + PAUSE_MS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function play(action: unknown): void {
      // Where both move at once, the player may have done so while the bot thought.
      const current = latest.current.match;
      const isSameTurn = current.terms.id === match.terms.id && current.turn === match.turn;
      const decision = isSameTurn ? current.act(BOT_SEAT, action) : undefined;
      if (decision?.ok) change(() => decision.value);
    }
    worker.onmessage = ({ data }) => (timer = setTimeout(() => play(data), dueAt - performance.now()));
    worker.onerror = () => setBotMissing(true);
    worker.postMessage(match.botQuestion());
    return () => {
      clearTimeout(timer);
      worker.terminate();
    };
  }, [match.terms.id, match.turn, isBotToAct]);

  useEffect(() => (isBotMissing ? reloadWhenServed(tab) : undefined), [isBotMissing]);

  return { match, change, isBotMissing };
}
