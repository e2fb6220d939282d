import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { useShell } from '../shell/context.ts';

const MESSAGES = {
  begun: text('Your tournament match has begun.', '你的比赛对局已经开始。', '你的比賽對局已經開始。'),
  go: text('Go to it', '前往对局', '前往對局'),
};

/** The tournament match that this tab has opened, so that Back or a reload does not lead into it again. */
export const SEATED_KEY = 'tournament:seated';

/** Long enough to read how one match ended before the next opens. */
const RESULT_MS = 2500;

/** Takes an entrant to each of their matches, from any page but another match in play or the projector. */
export function Seating(): JSX.Element | null {
  const t = useText();
  const { tab } = useDevice();
  const { session, place, go } = useShell();
  const client = session.client.value;
  const [due, setDue] = useState<string | null>(null);
  const [inPlay, setInPlay] = useState<readonly string[]>([]);
  const endedAt = useRef(-Infinity);

  useEffect(() => {
    let playing: readonly string[] = [];
    const call = (id: string): void => void (tab.get(SEATED_KEY) === id || setDue(id));
    // A phone that was locked when the round began has missed the event.
    async function catchUp({ matches }: { matches: string[] }): Promise<void> {
      setInPlay((playing = matches));
      setDue((last) => (last !== null && matches.includes(last) ? last : null));
      if (matches.length === 0) return;
      const ack = await client.request('tournament:mine', {});
      for (const { match } of ack.ok ? ack.tournaments : []) if (match !== null) call(match);
    }
    if (client.welcome) void catchUp(client.welcome);
    const stops = [
      client.on('welcome', (welcome) => void catchUp(welcome)),
      client.on('paired', ({ id }) => call(id)),
      client.on('match', ({ id, you, status }) => {
        if (status === 'over') setDue((last) => (last === id ? null : last));
        const isInPlay = you !== null && status === 'playing';
        if (isInPlay === playing.includes(id)) return;
        if (status === 'over') endedAt.current = performance.now();
        setInPlay((playing = isInPlay ? [...playing, id] : playing.filter((each) => each !== id)));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);

  const [page, shown = '', part] = place.value.parts;
  const isThere = page === 'm' && shown === due;
  const isProjector = page === 't' && part === 'screen';
  const isBusy = page === 'm' && !isThere && inPlay.includes(shown);

  useEffect(() => {
    if (due === null || isProjector) return;
    // Following it tells this tab when it ends, and so when to stop offering it.
    if (isBusy) return void client.request('match:watch', { id: due });
    const open = (): void => {
      tab.set(SEATED_KEY, due);
      setDue(null);
      if (!isThere) go(`m/${due}`);
    };
    const timer = setTimeout(
      open,
      page === 'm' && !isThere ? endedAt.current + RESULT_MS - performance.now() : 0,
    );
    return () => clearTimeout(timer);
  }, [due, isBusy, isThere, isProjector, page]);

  if (due === null || !isBusy) return null;
  return (
    <div class="toasts">
      <div class="toast" role="alert">
        <p>{t(MESSAGES.begun)}</p>
        <a class="button primary" href={`m/${due}`}>
          {t(MESSAGES.go)}
        </a>
      </div>
    </div>
  );
}
