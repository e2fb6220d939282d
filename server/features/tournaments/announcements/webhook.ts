import type { StandingsRow } from '../../../../shared/protocol/tournaments.ts';
import { HOUR_MS, MOMENT_FORMAT } from '../../../../shared/time.ts';
import { viewOf } from '../../../../shared/tournament/overview.ts';
import type { Config } from '../../../core/base/config.ts';
import type { Warnings } from '../../../core/base/warnings.ts';
import type { MatchTime } from '../../../core/cluster/match-time.ts';
import { translatorFor } from '../../../core/i18n/languages.ts';
import { deliver } from '../../../core/outbox/deliver.ts';
import type { Send } from '../../../core/outbox/outbox.ts';
import type { Ledgers } from '../ledgers.ts';
import type { Announcement } from './announce.ts';
import { chatText } from './chat-text.ts';

interface Parts {
  config: Config;
  time: MatchTime;
  warnings: Warnings;
  ledgers: Ledgers;
}

const isOnPodium = ({ rank, points }: StandingsRow): boolean => rank !== null && rank <= 3 && points > 0;

/** The podium is read as the post is sent, so a name that has been erased meanwhile is not in it. */
export function webhookSender({ config, time, warnings, ledgers }: Parts): Send<Announcement> {
  return async ({ id, item: { event, tournament } }, stopping) => {
    const { webhookUrl, timeZone } = config;
    const ledger = await ledgers.load(tournament.id);
    // It may have been deleted since, or given a roster.
    if (webhookUrl === undefined || !ledger?.header.announce || ledger.header.hasRoster) return null;

    const { siteUrl, language } = ledger.header.announce;
    const { standings, hasWinner } = viewOf(ledger, { now: time.now(), date: time.wall() });
    const { name, startsAt } = tournament;
    const url = `${siteUrl}t/${tournament.id}`;
    const start = startsAt && new Date(startsAt).toLocaleString(language, { ...MOMENT_FORMAT, timeZone });
    const podium = event === 'tournament.finished' && hasWinner ? standings.filter(isOnPodium) : [];
    const isOfClub = tournament.group !== undefined;
    const text = chatText({ event, name, start, url, isOfClub, podium }, translatorFor(language));
    const body = JSON.stringify({ id, event, url, tournament, text, content: text });
    const failure = await deliver(
      { url: webhookUrl, headers: { 'Content-Type': 'application/json' }, body },
      stopping,
    );
    if (!failure) warnings.clear('webhook_failed', 'The webhook takes announcements again.');
    else if (!stopping.aborted)
      warnings.raise(
        'webhook_failed',
        `The webhook did not take an announcement: ${failure.cause}. Check WEBHOOK_URL.`,
        HOUR_MS,
      );
    return failure;
  };
}
