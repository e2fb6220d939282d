import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Message } from '../../../shared/i18n/message.ts';
import type { Translator } from '../../../shared/i18n/translator.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { Download } from '../../../shared/protocol/rows.ts';
import { LANGUAGE_TAGS, translatorFor } from '../i18n/languages.ts';
import { FairQueue } from '../limits/fair-queue.ts';

export type Cell = string | number | null | undefined;

/** Makes some rows of a file. */
export type Part = () => Cell[][] | Promise<Cell[][]>;

export interface Table {
  headings: readonly Message[];
  parts: Iterable<Part>;
}

/** Streams tables. However many files are on their way, one part is made in a turn of the event loop. */
export class CsvFiles {
  private readonly turns = new FairQueue(1);

  async download(
    name: string,
    language: string,
    make: (t: Translator) => Table | Promise<Table>,
  ): Promise<Decision<Download>> {
    if (!LANGUAGE_TAGS.includes(language))
      return refuse('bad_request', `lang: one of ${LANGUAGE_TAGS.join(', ')}.`);
    const t = translatorFor(language);
    return accept({ name: `${name}.csv`, type: 'text/csv', body: this.stream(await make(t), t) });
  }

  /** The byte-order mark is how Excel knows UTF-8. */
  private async *stream({ headings, parts }: Table, t: Translator): AsyncGenerator<string> {
    const options = { escape_formulas: true, record_delimiter: 'windows' } as const;
    yield stringify([headings.map((heading) => t(heading))], { ...options, bom: true });
    for (const part of parts)
      yield await this.turns.run('', async () => stringify(await nextTurn().then(part), options));
  }
}
