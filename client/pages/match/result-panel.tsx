import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/views.ts';
import { otherSeat, type Pair } from '../../../shared/seat.ts';
import type { GameScreens } from '../../games/screens.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { useAttempt, useStarting } from '../../parts/use-request.ts';
import { verdictOf } from '../../parts/verdict.ts';
import { useShell } from '../../shell/context.ts';
import { ErrorNote } from '../../ui/loaded.tsx';
import { SoloStanding } from './solo-standing.tsx';

const MESSAGES = {
  rematch: text('Rematch', '再来一局', '再來一局'),
  asked: text('Waiting for your opponent…', '等待对手同意…', '等待對手同意…'),
  offered: text('Your opponent wants a rematch.', '对手想再来一局。', '對手想再來一局。'),
  next: text('Next match', '下一局', '下一局'),
  analysis: text('Replay and analysis', '复盘与分析', '覆盤與分析'),
};

function PlayOn({ match }: { match: MatchView }): JSX.Element | null {
  const t = useText();
  const { session } = useShell();
  const { run, error } = useAttempt();
  const { create } = useStarting();
  const { id, you, rematch, seats, game, preset, options } = match;
  if (rematch?.next)
    return (
      <a class="button primary" href={`m/${rematch.next}`}>
        {t(MESSAGES.next)}
      </a>
    );
  if (you === null || seats.some(({ player }) => !player)) return null;

  const isSolo = seats.length === 1;
  const hasAsked = rematch?.asked[you] === true;
  async function ask(): Promise<Refusal | null> {
    if (isSolo)
      return create({ game, preset: preset ?? undefined, options: options ?? undefined, opponent: 'none' });
    const ack = await session.client.peek().request('match:rematch', { id });
    return ack.ok ? null : ack.error;
  }
  return (
    <>
      {rematch?.asked[otherSeat(you)] && (
        <p class="notice centred" role="alert">
          {t(MESSAGES.offered)}
        </p>
      )}
      <ErrorNote error={error} />
      <button type="button" class="button primary" aria-disabled={hasAsked} onClick={() => run(ask)}>
        {t(isSolo ? WORDS.playAgain : hasAsked ? MESSAGES.asked : MESSAGES.rematch)}
      </button>
    </>
  );
}

interface ResultProps {
  match: MatchView;
  names: Pair<string>;
  screens: GameScreens;
}

export function ResultPanel({ match, names, screens }: ResultProps): JSX.Element {
  const t = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  const { headline, reason } = verdictOf(t, match, screens);
  const wasPlayed = match.result?.reason !== 'aborted';
  // Whatever had the focus is gone, and on a phone the result may be above the screen.
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="card stack result">
      <h2 class="centred" ref={heading} tabIndex={-1}>
        {headline} <small class="muted">{reason}</small>
      </h2>
      {wasPlayed && screens.Outcome && <screens.Outcome match={match} names={names} />}
      <SoloStanding match={match}>
        <div class="row fill next-steps">
          <PlayOn match={match} />
          {wasPlayed && (
            <a class="button" href={`m/${match.id}/replay`}>
              {t(screens.Review ? MESSAGES.analysis : WORDS.replay)}
            </a>
          )}
          <a class="button" href="./">
            {t(WORDS.home)}
          </a>
        </div>
      </SoloStanding>
    </section>
  );
}
