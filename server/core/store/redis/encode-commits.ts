import { MATCH_TIMER, type Commit, type TimerWrite } from '../store.ts';
import { KEYS } from './keys.ts';

export interface EncodedCommits {
  keys: string[];
  /** The commit script's arguments from the third on. */
  values: string[];
  revisions: string[][];
}

/** Lua counts from 1, and two arguments come before these. */
const VALUES_BEFORE = 2;
const TIMERS_KEY = 2;

function timerCommand({ kind, id, at }: TimerWrite): (string | number)[] {
  return at === null
    ? ['ZREM', TIMERS_KEY, `${kind}:${id}`]
    : ['ZADD', TIMERS_KEY, String(at), `${kind}:${id}`];
}

/**
 * Each commit becomes `[matches, records, plain commands, hints]`. Numbers travel as strings, since Lua would
 * round them, and no list holds a null, since cjson's is not nil.
 */
export function encodeCommits(commits: readonly Commit[], nextRevision: () => string): EncodedCommits {
  const keys = [KEYS.site, KEYS.timers];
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
      commands.push(timerCommand({ kind: MATCH_TIMER, id, at: snapshot.dueAt }));
      return [...write, value(snapshot.body)];
    });
    const records = (commit.records ?? []).map((record) => [
      key(KEYS.record(record.kind, record.key)),
      record.expected !== undefined && value(record.expected ?? ''),
      record.value === undefined ? 'keep' : record.value !== null && value(record.value),
      record.keepMs !== undefined && String(record.keepMs),
    ]);
    for (const { list, row } of commit.removeRows ?? []) commands.push(['ZREM', key(KEYS.list(list)), row]);
    for (const { list, row } of commit.addRows ?? []) commands.push(['ZADD', key(KEYS.list(list)), '0', row]);
    for (const { list, row } of commit.appendRows ?? [])
      commands.push(['journal', key(KEYS.list(list)), row]);
    for (const id of commit.removeMatches ?? []) {
      commands.push(
        ['DEL', key(KEYS.match(id))],
        ['DEL', key(KEYS.log(id))],
        timerCommand({ kind: MATCH_TIMER, id, at: null }),
      );
    }
    commands.push(...(commit.timers ?? []).map(timerCommand));
    // The commonest hint by far, a changed match, is its bare id.
    const hints = JSON.stringify([...commit.matches.map(({ id }) => id), ...(commit.hints ?? [])]).slice(
      1,
      -1,
    );
    return [matches, records, commands, hints];
  });

  values[0] = JSON.stringify(encoded);
  return { keys, values, revisions };
}
