import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { PairingView } from '../../../../shared/protocol/tournaments.ts';
import { SEATS, type Seat } from '../../../../shared/seat.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { Name, nameOf } from '../../../kit/shell/names.tsx';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { pointsLabel, profileOf } from '../labels.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';

const MESSAGES = {
  forfeit: msg('Forfeit'),
  decided: msg('Set by the organiser'),
};

/** How a pairing ended, if not by play. */
export function kindLabel({
  kind,
  aborted,
  waiting,
}: Pick<PairingView, 'kind' | 'aborted' | 'waiting'>): string | null {
  if (waiting) return t('Waiting for a player');
  if (aborted) return t('Aborted');
  if (kind === null || kind === 'played') return null;
  return t(kind === 'bye' ? 'Bye' : MESSAGES[kind]);
}

export const isInPlay = ({ kind, aborted }: PairingView): boolean => kind === null && !aborted;

interface SideProps {
  pairing: PairingView;
  seat: Seat;
  offline?: readonly string[];
}

/** One entrant of a pairing, and their points. */
export function Side({ pairing, seat, offline }: SideProps): JSX.Element | null {
  const { entrants, names, points, seeds } = pairing;
  const entrant = entrants[seat];
  if (entrant === null) return null;
  const hasWon = points !== null && points[seat] > points[seat === 0 ? 1 : 0];
  const isOffline = isInPlay(pairing) && offline?.includes(entrant);
  return (
    <span class={hasWon ? 'side won' : isOffline ? 'side tagged' : 'side'}>
      {seeds && <small class="seed muted">{seeds[seat]}</small>}
      <Name player={profileOf({ entrant, name: names[seat] ?? '' })} />
      {isOffline && <span class="tag warning">{t('Offline')}</span>}
      {points && <b class="side-points">{pointsLabel(points[seat])}</b>}
    </span>
  );
}

interface ResultDialogProps extends TournamentProps {
  round: number;
  pairing: PairingView;
  onClose: () => void;
}

function ResultDialog({
  tournament: { id, format },
  round,
  pairing,
  onClose,
}: ResultDialogProps): JSX.Element {
  const heading = useId();
  const { send, error } = useRequest();
  const button = (winner: string | null, label: string): JSX.Element => (
    <button
      key={winner}
      type="button"
      class="button"
      onClick={() => send('tournament:decide', { id, round, board: pairing.board, winner }, onClose)}
    >
      {label}
    </button>
  );
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading}>{t('Board {board}', { board: pairing.board })}</h2>
        <p>
          {t(isInPlay(pairing) ? 'This ends their match now.' : 'This replaces the result in the standings.')}
        </p>
        {SEATS.map((seat) => {
          const entrant = pairing.entrants[seat] ?? '';
          return button(
            entrant,
            t('{name} wins', { name: nameOf(profileOf({ entrant, name: pairing.names[seat] ?? '' })) }),
          );
        })}
        {format !== 'knockout' && button(null, t('Draw'))}
        <RefusalNote error={error} />
        <button type="button" class="button quiet" onClick={onClose}>
          {t('Go back')}
        </button>
      </div>
    </Dialog>
  );
}

interface PairingListProps extends TournamentProps {
  round: number;
  pairings: readonly PairingView[];
}

/** Pairings with their results, and for the organiser the way to set each. Key it by the round. */
export function PairingList({ tournament, round, pairings }: PairingListProps): JSX.Element {
  const [opened, setOpened] = useState<PairingView | null>(null);
  const { organiser, canCorrect, offline, you } = tournament;
  const maySet = organiser && canCorrect && round === tournament.round;
  // If the match ends while the dialog is open, it closes, so that no real result is overwritten unseen.
  const deciding = pairings.find(({ board, kind }) => board === opened?.board && kind === opened.kind);
  return (
    <>
      <ul class="list pairings">
        {pairings.map((pairing) => {
          const kind = kindLabel(pairing);
          const number = t('Board {board}', { board: pairing.board });
          const action = t(isInPlay(pairing) ? 'Set result' : 'Correct');
          const look = t(pairing.kind === 'played' ? 'Replay' : 'Watch');
          return (
            <li key={pairing.board} class={you && pairing.entrants.includes(you.entrant) ? 'own' : undefined}>
              <span class="pairing-number muted">{pairing.board}</span>
              <span class="grow">
                <Side pairing={pairing} seat={0} offline={offline} />{' '}
                <Side pairing={pairing} seat={1} offline={offline} />
              </span>
              <span class="pairing-actions">
                {kind !== null && <span class="tag">{kind}</span>}
                {pairing.match !== null && (isInPlay(pairing) || pairing.kind === 'played') && (
                  <a
                    class="button quiet"
                    aria-label={`${look}: ${number}`}
                    href={`m/${pairing.match}${pairing.kind === 'played' ? '/replay' : ''}`}
                  >
                    {look}
                  </a>
                )}
                {maySet && pairing.entrants[1] !== null && (
                  <button
                    type="button"
                    class="button quiet"
                    aria-label={`${action}: ${number}`}
                    onClick={() => setOpened(pairing)}
                  >
                    {action}
                  </button>
                )}
              </span>
            </li>
          );
        })}
      </ul>
      {deciding && (
        <ResultDialog
          tournament={tournament}
          round={round}
          pairing={deciding}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
