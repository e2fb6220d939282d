import './inbox.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import type { Duel } from '../../kit/shell/urgency.ts';
import { TimeLeft } from '../matches/time-left.tsx';
import { YOUR_MOVE_SOUND } from '../matches/use-alerts.ts';

function RunningClock({ duel }: { duel: Duel }): JSX.Element {
  const { play, announce } = useDevice();
  const myId = useShell().session.player.value?.id;
  const { match, isMyTurn } = duel;
  const players = match.seats.map(({ player }) => player);
  const name = nameOf(players.find((player) => player?.id !== myId) ?? null, players);
  const words = t(isMyTurn ? 'Your move against {name}' : 'Waiting for {name}', { name });

  useEffect(() => {
    if (!isMyTurn) return;
    play(YOUR_MOVE_SOUND);
    announce(words);
  }, [isMyTurn]);

  return (
    <a class={isMyTurn ? 'mine' : undefined} href={`m/${match.id}`}>
      <span>{words}</span>
      <TimeLeft duel={duel} />
    </a>
  );
}

/** It stays through the opponent's turns, so that the page under it does not jump with every move. */
export function RunningClocks({ duels }: { duels: readonly Duel[] }): JSX.Element {
  return (
    <nav class="running-clocks" aria-label={t('Running clocks')}>
      {duels.map((duel) => (
        <RunningClock key={duel.match.id} duel={duel} />
      ))}
    </nav>
  );
}
