import type { ProgramLink, Protocol } from '../extras.ts';
import type { GomokuOptions } from './options.ts';
import { phaseOf } from './phase.ts';
import type { GomokuAction, GomokuView } from './state.ts';

const RULE_NUMBERS = { freestyle: 0, exact: 1, renju: 4 };
/** What an engine may say at any time, and expects no answer to. */
const CHATTER = /^(MESSAGE|DEBUG|UNKNOWN)\b|^$/i;

async function answerFrom(link: ProgramLink, expected: RegExp): Promise<RegExpExecArray> {
  for (;;) {
    const line = (await link.receive()).trim();
    const answer = expected.exec(line);
    if (answer) return answer;
    // The engine leaves the move to its manager, and repeats it once told to play it.
    const [, x, y] = /^SUGGEST\s+(-?\d+)\s*,\s*(-?\d+)$/i.exec(line) ?? [];
    if (x) link.send([`PLAY ${x},${y}`]);
    if (/^ERROR\b/i.test(line)) throw new Error(`it answered ${JSON.stringify(line)}`);
    // Some engines print a banner or their search without marking it.
    if (!CHATTER.test(line) && /^(OK|-?\d+\s*,\s*-?\d+)$/i.test(line))
      throw new Error(`it answered ${JSON.stringify(line)} out of turn`);
  }
}

/** Plays through a Piskvork engine. It is sent the whole board each time, so undos and restarts need no care. */
export const piskvork: Protocol<GomokuOptions, GomokuAction, GomokuView> = {
  name: 'Piskvork',
  // Few engines know Swap2.
  leavesToBot: (view) => phaseOf(view) !== 'play',
  open(link) {
    let startedWith: string | undefined;
    return {
      async choose({ size, rule }, { moves }, budgetMs) {
        if (startedWith !== `${size} ${rule}`) {
          link.send([`START ${size}`]);
          await answerFrom(link, /^OK$/i);
          startedWith = `${size} ${rule}`;
        }
        const stones = moves.map(([x, y], index) => `${x},${y},${index % 2 === moves.length % 2 ? 1 : 2}`);
        link.send([
          `INFO rule ${RULE_NUMBERS[rule]}`,
          `INFO timeout_turn ${budgetMs}`,
          'INFO timeout_match 0',
          'INFO time_left 2147483647',
          'BOARD',
          ...stones,
          'DONE',
        ]);
        const [, x, y] = await answerFrom(link, /^(-?\d+)\s*,\s*(-?\d+)$/);
        return { type: 'place', x: Number(x), y: Number(y) };
      },
      close: () => link.send(['END']),
    };
  },
};
