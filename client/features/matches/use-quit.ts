import { useEffect, useRef } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';

interface Way {
  label: Message;
  question: Message;
}

const WAYS = {
  resign: {
    label: msg('Resign'),
    question: msg('Resign this match? You will lose it.'),
  },
  giveUp: {
    label: msg('Give up'),
    question: msg('Give up this game?'),
  },
  giveUpDaily: {
    label: msg('Give up'),
    question: msg('Give up the daily puzzle? You cannot try it again, and it breaks your streak.'),
  },
  giveUpRace: {
    label: msg('Give up'),
    question: msg('Give up this secret? It scores 0, and you cannot try it again.'),
  },
  abort: {
    label: msg('Abort'),
    question: msg('Abort this match? It will not count.'),
  },
  tooLate: {
    label: msg('Resign'),
    question: msg('The match has just begun, so it is too late to abort. Resign instead? You will lose it.'),
  },
} satisfies Record<string, Way>;

function wayOut({ seats, openingMs, tournament, daily, race }: MatchView): Way {
  if (daily !== undefined) return WAYS.giveUpDaily;
  if (race) return WAYS.giveUpRace;
  if (seats.length === 1) return WAYS.giveUp;
  return openingMs === null || tournament ? WAYS.resign : WAYS.abort;
}

/** The viewer's way out of a running match. `quit` asks first, and says whether they went through with it. */
export function useQuit(match: MatchView): { label: string; quit: () => Promise<boolean> } {
  const { confirm, question } = useDevice();
  const { ask } = useRequest();
  const isAsking = useRef(false);
  const { id } = match;
  const way = wayOut(match);

  // The question goes when the match ends, or its page does.
  useEffect(
    () => () => {
      if (isAsking.current) question.peek()?.answer(false);
    },
    [match.status === 'over'],
  );

  async function quit(chosen: Way): Promise<boolean> {
    isAsking.current = true;
    const agreed = await confirm(t(chosen.question), t(chosen.label), {
      isUnexpected: chosen === WAYS.tooLate,
    });
    isAsking.current = false;
    if (!agreed) return false;
    const refusal = await ask(chosen === WAYS.abort ? 'match:abort' : 'match:resign', { id });
    return refusal?.code === 'illegal_move' && chosen === WAYS.abort ? quit(WAYS.tooLate) : true;
  }

  return { label: t(way.label), quit: () => quit(way) };
}
