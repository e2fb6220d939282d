import type { Commit } from '../store.ts';
import { KEYS } from './keys.ts';

export interface EncodedCommits {
  keys: string[];
  /** The commit script's arguments from the third on. */
  values: string[];
  revisions: string[][];
}

/** Lua counts from 1, and two arguments come before these. */
const VALUES_BEFORE = 2;
const DEADLINES_KEY = 2;

/**
 * Each commit becomes `[matches, entries, plain commands, hints]`. Numbers travel as strings, since Lua would
 * round them, and no list holds a null, since cjson's is not nil.
 */
export function encodeCommits(commits: readonly Commit[], nextRevision: () => string): EncodedCommits {
  const keys = [KEYS.site, KEYS.deadlines];
  const values = [''];
  const revisions: string[][] = [];
  const key = (name: string): number => keys.push(name);
  const value = (text: string): number => values.push(text) + VALUES_BEFORE;

  const encoded = commits.map((commit) => {
    const commands: (string | number)[][] = [];
    const written: string[] = [];
    revisions.push(written);

    const matches = commit.matches.map(({ id, expected, entries, snapshot }) => {
      const revision = nextRevision();
      written.push(revision);
      const write = [
        key(KEYS.match(id)),
        expected ?? '',
        revision,
        entries.length > 0 ? `${entries.join('\n')}\n` : '',
      ];
      // The script finds a match's log right after the match.
      key(KEYS.log(id));
      if (!snapshot) return write;
      const { body, dueAt } = snapshot;
      commands.push(
        dueAt === null ? ['ZREM', DEADLINES_KEY, id] : ['ZADD', DEADLINES_KEY, String(dueAt), id],
      );
      return [...write, value(body)];
    });
    const entries = (commit.entries ?? []).map((entry) => [
      key(KEYS.record(entry.kind, entry.key)),
      value(entry.expected ?? ''),
      entry.value !== null && value(entry.value),
      entry.keepMs !== undefined && String(entry.keepMs),
    ]);
    for (const { list, row } of commit.removeRows ?? []) commands.push(['ZREM', key(KEYS.list(list)), row]);
    for (const { list, row } of commit.addRows ?? []) commands.push(['ZADD', key(KEYS.list(list)), '0', row]);
    for (const id of commit.removeMatches ?? []) {
      commands.push(['DEL', key(KEYS.match(id))], ['DEL', key(KEYS.log(id))], ['ZREM', DEADLINES_KEY, id]);
    }
    // The commonest hint by far, a changed match, is its bare id.
    const hints = JSON.stringify([...commit.matches.map(({ id }) => id), ...(commit.hints ?? [])]).slice(
      1,
      -1,
    );
    return [matches, entries, commands, hints];
  });

  values[0] = JSON.stringify(encoded);
  return { keys, values, revisions };
}
