import type { Hints } from './hints.ts';

/** The latest answers to costly questions whose answers never change, unless the store goes back. One that is still being worked out is shared too. */
export class KeptAnswers<Answer> {
  private readonly answers = new Map<string, Promise<Answer>>();

  constructor(
    private readonly most: number,
    hints: Hints,
  ) {
    hints.on('rewound', () => this.answers.clear());
  }

  has(key: string): boolean {
    return this.answers.has(key);
  }

  /** A failure is not kept. */
  get(key: string, workOut: () => Promise<Answer>): Promise<Answer> {
    const kept = this.answers.get(key);
    if (kept) return kept;
    const answer = workOut();
    answer.catch(() => this.answers.delete(key));
    const [oldest] = this.answers.set(key, answer).keys();
    if (this.answers.size > this.most && oldest !== undefined) this.answers.delete(oldest);
    return answer;
  }
}
