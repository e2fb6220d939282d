/** With more symbols than this, there are not enough colours and shapes that are easily told apart. */
const MOST_PEGS = 8;

/** Whether a match with so many symbols shows them as coloured pegs, rather than as digits. */
export const hasPegs = (symbols: number): boolean => symbols <= MOST_PEGS;

/** Private-use characters stand for pegs in a sentence, where a plain digit may be a count or a score. */
const FIRST_PEG = 0xe000;
export const PEG_RUN = /([\ue000-\ue009]+)/;

/** A code as it is put into a sentence. `Sentence` draws it. */
export function inSentence(code: string, symbols: number): string {
  return hasPegs(symbols)
    ? Array.from(code, (digit) => String.fromCharCode(FIRST_PEG + Number(digit))).join('')
    : code;
}

export const digitOfPeg = (peg: string): string => String(peg.charCodeAt(0) - FIRST_PEG);
