import type { JSX } from 'preact';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import { hasClosedField } from '../../../shared/tournament/formats.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { RefusalNote } from './refusal-note.tsx';
import type { TournamentProps } from './use-tournament.ts';

/** An arena pairs again within seconds, so there a break can be asked for during a match. */
export function mayTakeBreak({ you, entry, status, format, endsInMs }: TournamentView): boolean {
  if (you?.status !== 'active' || !entry || entry.out || status === 'over') return false;
  return format === 'arena' ? endsInMs !== 0 : entry.match === null;
}

function questionFor({ format, entry }: TournamentView): Message {
  if (hasClosedField(format))
    return msg('Take a break? If a round starts before you come back, you lose it by forfeit.');
  return entry?.match
    ? msg('Take a break after this match? You get no more until you come back.')
    : msg('Take a break? You get no matches until you come back, and a missed round scores 0.');
}

export function BreakButton({ tournament }: TournamentProps): JSX.Element {
  const { confirm } = useDevice();
  const { send, error } = useRequest();
  // While a question was being read, an arena would pair its reader. One tap undoes a break there.
  const isUrgent = tournament.format === 'arena' && !tournament.entry?.match;

  async function pause(): Promise<void> {
    if (isUrgent || (await confirm(t(questionFor(tournament)), t('Take a break'))))
      send('tournament:leave', { id: tournament.id });
  }

  return (
    <>
      <button type="button" class="button quiet" onClick={() => void pause()}>
        {t('Take a break')}
      </button>
      <RefusalNote error={error} />
    </>
  );
}
