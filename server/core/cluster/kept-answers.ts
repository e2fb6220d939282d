import { LRUCache } from 'lru-cache';
import { weightOf } from '../base/weight.ts';
import type { Hints } from './hints.ts';

/** The latest answers to costly questions whose answers never change, unless the store goes back. One that is still being worked out is shared too. */
export class KeptAnswers<Answer extends object> {
  private readonly answers: LRUCache<string, Answer>;
  /** The caller bounds how many it starts. */
  private readonly underWay = new Map<string, Promise<Answer>>();

  constructor(mostBytes: number, hints: Pick<Hints, 'on'>) {
    this.answers = new LRUCache<string, Answer>({ maxSize: mostBytes, sizeCalculation: weightOf });
    hints.on('rewound', () => {
      this.answers.clear();
      this.underWay.clear();
    });
  }

  has(key: string): boolean {
    return this.answers.has(key) || this.underWay.has(key);
  }

  /** A failure is not kept. */
  get(key: string, workOut: () => Promise<Answer>): Promise<Answer> {
    const known = this.answers.get(key) ?? this.underWay.get(key);
    if (known) return Promise.resolve(known);
    const working = workOut();
    this.underWay.set(key, working);
    const finish = (answer?: Answer): void => {
      if (this.underWay.get(key) !== working) return;
      this.underWay.delete(key);
      if (answer) this.answers.set(key, answer);
    };
    working.then(finish, () => finish());
    return working;
  }
}
