import { cleanCode } from '../../shared/protocol/codes.ts';
import type { Counts, Progress } from '../features/backup/export-format.ts';
import { exportStore, isStandardOutput } from '../features/backup/export.ts';
import { importStore } from '../features/backup/import.ts';
import { describeSetAside, restoreSetAside } from '../features/backup/set-aside.ts';
import { withStore, type Command } from './command.ts';
import { showProgress } from './terminal.ts';

const describe = ({ players, matches }: Counts): string => `${players} players and ${matches} matches`;

async function withProgress(work: (progress: Progress) => Promise<Counts>): Promise<string> {
  try {
    return describe(await work((counts) => showProgress(`${describe(counts)} so far`)));
  } finally {
    showProgress('');
  }
}

export const BACKUP_COMMANDS: Readonly<Record<string, Command>> = {
  export: {
    arguments: 'FILE',
    summary:
      'Write everything to a JSON Lines file, compressed if it ends in .gz, or with - to standard output. The server may be running.',
    async run([file = ''], _flags, games) {
      const { RECORD_KINDS } = await import('../app.ts');
      const counts = await withStore('export', (store) =>
        withProgress((progress) =>
          exportStore({ store, games }, RECORD_KINDS, file, progress, console.error),
        ),
      );
      if (isStandardOutput(file)) console.error(`Exported ${counts}.`);
      else console.log(`Exported ${counts} to ${file}.`);
    },
  },
  import: {
    arguments: 'FILE',
    summary: 'Restore an export, or with - standard input, into an empty store. No server may be running.',
    async run([file = ''], _flags, games) {
      const { RECORD_KINDS } = await import('../app.ts');
      const counts = await withStore('import', (store) =>
        withProgress((progress) => importStore({ store, games }, RECORD_KINDS, file, progress)),
      );
      console.log(`Imported ${counts}.`);
    },
  },
  aside: {
    arguments: '',
    summary: 'List the matches that were set aside because they could not be read.',
    run: (_args, _flags, games) =>
      withStore('admin', async (store) => {
        let count = 0;
        for await (const line of describeSetAside({ store, games })) console.log(`${++count}. ${line}`);
        if (count === 0) console.log('No match has been set aside.');
      }),
  },
  restore: {
    arguments: 'ID',
    summary: 'Put back a match that was set aside, if it can be read now.',
    async run([typed = ''], _flags, games) {
      const id = cleanCode(typed);
      await withStore('admin', (store) => restoreSetAside({ store, games }, id));
      console.log(`Restored match ${id}.`);
    },
  },
};
