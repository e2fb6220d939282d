import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { RoutePath } from '../../../shared/protocol/routes.ts';
import type { Access } from '../../core/access.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { CsvFiles } from '../../core/http/csv-files.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { progressTable, readProgress } from './progress.ts';
import { findByCode, NEW_SEASON, SEASON, seasonKey } from './records.ts';
import { NO_SUCH_GROUP } from './rights.ts';
import type { Roll, Rolls } from './rolls.ts';
import { tableFor, tableOf } from './table.ts';
import { memberView, nameOf, readEvents, viewOf } from './views.ts';

interface Parts {
  access: Access;
  store: DataStore;
  rolls: Rolls;
  csvFiles: CsvFiles;
  isAdmin: (playerId: string) => Promise<boolean>;
}

export function groupRoutes({
  access,
  store,
  rolls,
  csvFiles,
  isAdmin,
}: Parts): RouteHandlers<Extract<RoutePath, `groups/${string}`>> {
  async function about<T>(
    id: string | undefined,
    answer: (roll: Roll) => Decision<T> | Promise<Decision<T>>,
  ): Promise<Decision<T>> {
    const roll = id === undefined ? null : await rolls.load(id);
    return roll ? answer(roll) : NO_SUCH_GROUP;
  }

  return {
    async 'groups/code/:code'({ code }, _query, asker) {
      const found = await findByCode(store, cleanCode(code));
      // On a members' site it is public only for pupils who can sign in.
      const isSignIn = found?.kind === 'class' && (await isAdmin(found.leader));
      return (
        (await access.refusal(isSignIn ? 'public' : 'anyone', asker)) ??
        about(found?.id, ({ group, members }) =>
          accept({
            group: nameOf(group),
            members: group.kind === 'class' ? [...members.values()].map(memberView) : [],
          }),
        )
      );
    },
    'groups/:id': ({ id }, _query, { playerId }) =>
      about(id, async (roll) => accept({ group: viewOf(roll, await readEvents(store, id), playerId ?? '') })),
    'groups/:id/progress': ({ id }, page, asker) =>
      about(id, async (roll) => {
        const playerId = asker.playerId ?? '';
        const seesAll = roll.group.leader === playerId || (await isAdmin(playerId));
        const own = seesAll ? undefined : roll.byPlayer.get(playerId);
        return seesAll || own ? accept(await readProgress(store, roll, own, page)) : NO_SUCH_GROUP;
      }),
    'groups/:id/progress.csv': ({ id }, { lang }) =>
      about(id, (roll) =>
        csvFiles.download(`${roll.group.name} progress`, lang, () => progressTable(store, roll)),
      ),

    'groups/:id/seasons/:season': ({ id, season }, _query, { playerId }) =>
      about(id, async ({ group, members, byPlayer }) => {
        if (!/^[1-9]\d*$/.test(season) || Number(season) > group.season)
          return refuse('not_found', 'That season has not begun.');
        const stored = await readRecord(store, SEASON, seasonKey(id, Number(season)));
        return accept({
          table: tableFor(tableOf(stored ?? NEW_SEASON, members), byPlayer.get(playerId ?? '')),
        });
      }),
  };
}
