import { msg } from '../../../shared/i18n/message.ts';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { Previews } from '../../core/http/pages.ts';
import { bilingual } from '../../core/i18n/languages.ts';
import type { MatchViews } from '../matches/match-views.ts';
import type { Invitations } from './invitations.ts';
import type { QuickMatch } from './quick-match.ts';

export function matchmakingRoutes(
  invitations: Invitations,
  quickMatch: QuickMatch,
  views: MatchViews,
): RouteHandlers<'queue' | 'invites/:invite'> {
  return {
    queue: async () => accept({ queues: await quickMatch.counts() }),
    async 'invites/:invite'({ invite }, _query, asker) {
      const found = await invitations.findInvited(cleanCode(invite));
      return found.ok ? accept({ match: await views.viewFor(found.value, asker) }) : found;
    },
  };
}

export function invitationPreviews(invitations: Invitations, views: MatchViews): Previews {
  return {
    'join/:id': {
      who: 'anyone',
      async make(invite) {
        const found = await invitations.findInvited(invite);
        const host = found.ok ? (await views.summary(found.value)).seats[0]?.player : undefined;
        return host?.name
          ? {
              title: `${host.name} ${bilingual(' · ', msg('invites you to a duel', { context: 'after a name' }))}`,
            }
          : undefined;
      },
    },
  };
}
