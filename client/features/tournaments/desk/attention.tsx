import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Attention } from '../../../../shared/protocol/tournaments.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { RefusalNote } from '../refusal-note.tsx';
import type { TournamentProps } from '../use-tournament.ts';

interface Problem {
  meaning: Message;
  remedy?: { request: 'tournament:release' | 'tournament:resume'; label: Message };
}

const PROBLEMS: Record<Attention['problem'], Problem> = {
  offline: {
    meaning: msg('Offline during their match. On another device they can carry on with it.'),
    remedy: { request: 'tournament:release', label: msg('Free this name') },
  },
  freed: { meaning: msg('Freed, and not taken yet. They enter the code again and pick this name.') },
  forfeited: {
    meaning: msg('Missed a match, and is not being paired.'),
    remedy: { request: 'tournament:resume', label: msg('Pair them again') },
  },
};

/** The places that need mending, each with the likeliest remedy. */
export function NeedsAttention({
  tournament: { id, group, attention = [] },
}: TournamentProps): JSX.Element | null {
  const { send, error } = useRequest();
  if (attention.length === 0) return null;
  return (
    <section class="card stack desk-attention">
      <h2 class="heading">
        <TriangleAlert /> {t('Needs your attention')}
        <span class="tag warning">{attention.length}</span>
      </h2>
      <ul class="list">
        {attention.map(({ entrant, name, problem }) => {
          const { meaning, remedy } = PROBLEMS[problem];
          return (
            <li key={entrant}>
              <span class="grow">
                <b>
                  <bdi translate={false}>{name}</bdi>
                </b>{' '}
                <span class="muted small">{t(meaning)}</span>
              </span>
              {remedy && !(group && problem === 'offline') && (
                <button
                  type="button"
                  class="button"
                  aria-label={`${t(remedy.label)}: ${name}`}
                  onClick={() => send(remedy.request, { id, entrant })}
                >
                  {t(remedy.label)}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <RefusalNote error={error} />
    </section>
  );
}
