import { useEffect, useRef } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';

interface Way {
  label: Translations;
  question: Translations;
}

const RESIGN = text('Resign', '认输', '認輸');

const WAYS = {
  resign: {
    label: RESIGN,
    question: text(
      'Resign this match? You will lose it.',
      '确定认输吗？本局将判负。',
      '確定認輸嗎？本局將判負。',
    ),
  },
  giveUp: {
    label: text('Give up', '放弃', '放棄'),
    question: text('Give up this game?', '确定放弃这一局吗？', '確定放棄這一局嗎？'),
  },
  abort: {
    label: text('Abort', '中止对局', '中止對局'),
    question: text(
      'Abort this match? It will not count.',
      '确定中止吗？本局不计胜负。',
      '確定中止嗎？本局不計勝負。',
    ),
  },
  tooLate: {
    label: RESIGN,
    question: text(
      'The match has just begun, so it is too late to abort. Resign instead? You will lose it.',
      '对局刚刚开始，已经不能中止。要改为认输吗？本局将判负。',
      '對局剛剛開始，已經不能中止。要改為認輸嗎？本局將判負。',
    ),
  },
} satisfies Record<string, Way>;

function wayOut({ seats, openingMs, tournament }: MatchView): Way {
  if (seats.length === 1) return WAYS.giveUp;
  return openingMs === null || tournament ? WAYS.resign : WAYS.abort;
}

/** The viewer's way out of a running match. `quit` asks first, and says whether they went through with it. */
export function useQuit(match: MatchView): { label: string; quit: () => Promise<boolean> } {
  const t = useText();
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
