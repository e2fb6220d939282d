import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasClosedField } from '../../../../shared/tournament/formats.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { isSelfPaced, kindOf } from '../race/kind.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { ProjectorLink } from './code-card.tsx';
import { formatDate } from '../../../kit/i18n/formats.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { DeleteButton } from '../delete-button.tsx';

/** The organiser's next step, the projector, and the way to finish. */
export function Controls({ tournament }: TournamentProps): JSX.Element {
  const { confirm } = useDevice();
  const { go } = useShell();
  const { send, error, isBusy } = useRequest();
  const { id, status, format, round, rounds, active, playing, total, entered } = tournament;
  const isOwnPace = isSelfPaced(tournament);
  const isChallenge = kindOf(tournament) === 'secret';
  const hasMore = status === 'running' && format !== 'arena' && !isOwnPace && round < (rounds ?? 0);
  const hasNext = hasMore && playing === 0;
  const mayEndRound = format === 'race' && !isOwnPace && status === 'running' && playing > 0;
  const isTooFew = active < (format === 'race' ? 1 : 2);

  async function start(): Promise<void> {
    const unclaimed = total - entered - tournament.standings.filter((row) => row.status === 'removed').length;
    const shutsOut = active >= 2 && unclaimed > 0 && hasClosedField(format);
    if (
      !shutsOut ||
      (await confirm(
        t('Not here yet: {missing}. In this format nobody can enter after the start.', {
          missing: unclaimed,
        }),
        t('Start now'),
      ))
    )
      send('tournament:start', { id });
  }

  async function endRound(): Promise<void> {
    const question = t('End this round now? Whoever has not solved the secret scores nothing for it.');
    if (await confirm(question, t('End this round'))) send('tournament:end-round', { id, round });
  }

  async function finish(): Promise<void> {
    const [question, yes] =
      status === 'open'
        ? [
            tournament.group ? msg('Call it off?') : msg('Call it off? The code stops working.'),
            msg('Call it off'),
          ]
        : isOwnPace
          ? [
              msg('Close it now? Nobody can play any more, and every secret is revealed.'),
              msg('Close and reveal'),
            ]
          : [
              format === 'race'
                ? msg('Finish now? A secret that is not solved yet scores nothing. This cannot be undone.')
                : msg('Finish now? Matches in play are stopped and do not count. This cannot be undone.'),
              msg('Finish now'),
            ];
    if (await confirm(t(question), t(yes))) send('tournament:finish', { id });
  }

  return (
    <>
      <div class="row desk-controls">
        {status === 'open' && (
          <button
            type="button"
            class={isTooFew ? 'button' : 'button primary'}
            aria-disabled={isTooFew || isBusy}
            onClick={() => void start()}
          >
            {isTooFew
              ? t(format === 'race' ? 'Start when somebody has come' : 'Start when two have come')
              : t('Start with {count}', { count: active })}
          </button>
        )}
        {mayEndRound && (
          <button type="button" class="button" aria-disabled={isBusy} onClick={() => void endRound()}>
            {t('End this round')}
          </button>
        )}
        {hasMore && !mayEndRound && (
          <button
            type="button"
            class={hasNext ? 'button primary' : 'button'}
            aria-disabled={!hasNext || isBusy}
            onClick={() => hasNext && send('tournament:next', { id, round: round + 1 })}
          >
            {t('Start round {round}', { round: round + 1 })}
          </button>
        )}
        {status === 'over' && (
          <a class="button primary" href={`organise?like=${id}`}>
            <RotateCcw /> {t(isChallenge ? 'Set another secret' : 'Run it again')}
          </a>
        )}
        {!isChallenge && <ProjectorLink tournament={tournament} />}
        {status !== 'over' && (
          <button type="button" class="button quiet danger" onClick={() => void finish()}>
            {t(status === 'open' ? 'Call it off' : isOwnPace ? 'Close and reveal' : 'Finish now')}
          </button>
        )}
        <DeleteButton
          tournament={tournament}
          onDeleted={() => go(tournament.group ? `g/${tournament.group}` : '', { replace: true })}
        />
      </div>
      {tournament.lapsesInMs !== null && (
        <p class="muted small">
          {t('If nothing happens here, it ends by itself on {date}.', {
            date: formatDate(new Date(Date.now() + tournament.lapsesInMs).toISOString()),
          })}
        </p>
      )}
      <RefusalNote error={error?.reason === 'too_few' && (!isTooFew || format === 'race') ? null : error} />
    </>
  );
}
