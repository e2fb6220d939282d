import { Background, patience } from '../../core/base/background.ts';
import { logFault } from '../../core/base/log.ts';
import { defineFeature } from '../../core/feature.ts';
import { idsOn } from '../../core/store/lists.ts';
import { matches } from '../matches/feature.ts';
import { players } from '../players/feature.ts';
import { tournaments } from '../tournaments/feature.ts';
import { GroupChanges } from './changes.ts';
import { attendTo } from './event-timer.ts';
import { evictFromGroups } from './eviction.ts';
import { GroupFeeds } from './feeds.ts';
import { followUp } from './follow-ups.ts';
import { groupHandlers, type OverruleListener } from './handlers.ts';
import { GroupHost, type GroupEventListener } from './host.ts';
import { takeOwnName } from './members.ts';
import { pinCheck } from './pins.ts';
import { EVENT, FOLLOW_UP, GROUP, GROUP_LISTS, MEMBER, SEASON } from './records.ts';
import { groupRights } from './rights.ts';
import { keepRolls } from './rolls.ts';
import { groupRoutes } from './routes.ts';

/** Classes and clubs: their members and PINs, their events, and what those add up to. */
export const groups = defineFeature({
  kinds: [GROUP, MEMBER, EVENT, SEASON, FOLLOW_UP],
  start(core) {
    const { store, time, hints, log } = core;
    const { accounts, evictions, stakes, onRename, isAdmin } = players.of(core);
    const rolls = keepRolls(store, hints);
    const groupChanges = new GroupChanges(store, rolls);
    const onEvent: GroupEventListener[] = [];
    const onOverrule: OverruleListener[] = [];
    const parts = { ...core, ...tournaments.of(core), onEvent, onOverrule, rolls, groupChanges, isAdmin };
    const report = (group: string, error: unknown): void => logFault(log, error, { task: 'timer', group });
    const followUps = new Background((key) => followUp(parts, key), report);
    const events = new Background((id) => attendTo(parts, id), report);

    parts.hosting.host = new GroupHost(parts);
    accounts.checkPin = pinCheck(time);
    evictions.add((id, isDeleted) => evictFromGroups(store, groupChanges, id, isDeleted));
    stakes.push(async (id) => (await store.countRows(GROUP_LISTS.led(id))) > 0);
    stakes.push(async (id) => (await store.countRows(GROUP_LISTS.joined(id))) > 0);
    onRename.push(async (playerId) => {
      for (const id of await idsOn(store, GROUP_LISTS.joined(playerId)))
        await groupChanges.apply(id, (draft, roll) => takeOwnName(draft, roll, playerId));
    });
    // Pupils' real names show to their class and its leader. In an event they are their entrants' names anyway.
    matches.of(core).views.addNames(async ({ origin }, seated) => {
      const { privateNames } = seated;
      if (!privateNames || origin.kind === 'tournament') return seated;
      const roll = await rolls.load(privateNames.circle);
      const shownTo = new Set(roll ? [roll.group.leader, ...roll.byPlayer.keys()] : []);
      return { ...seated, privateNames: { ...privateNames, shownTo } };
    });
    return {
      services: { onEvent, onOverrule },
      requests: groupHandlers({ ...parts, changes: groupChanges, feeds: new GroupFeeds(parts), followUps }),
      routes: groupRoutes(parts),
      rights: groupRights(store, isAdmin),
      timers: { [FOLLOW_UP.name]: followUps.onTimer, [EVENT.name]: events.onTimer },
      stop: () => Promise.race([Promise.all([followUps.stop(), events.stop()]), patience()]),
    };
  },
});
