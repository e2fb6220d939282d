import { lookAlikeKeys } from '../protocol/skeleton.ts';

/** Finds entrants by what their names look like. */
export class NameIndex {
  private readonly ids = new Map<string, readonly string[]>();

  /** An erased name is empty, and so is that of someone who is new. */
  rename(id: string, before: string, after: string): void {
    if (before === after) return;
    for (const key of before === '' ? [] : lookAlikeKeys(before)) {
      const others = this.idsWith(key).filter((other) => other !== id);
      if (others.length > 0) this.ids.set(key, others);
      else this.ids.delete(key);
    }
    for (const key of after === '' ? [] : lookAlikeKeys(after))
      this.ids.set(key, this.idsWith(key).concat(id));
  }

  /** `key` is one of `lookAlikeKeys`. */
  idsWith(key: string): readonly string[] {
    return this.ids.get(key) ?? [];
  }
}
