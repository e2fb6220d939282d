import { CalendarDays, Check, Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useFollow } from '../../kit/shell/use-follow.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { gameLabel } from '../matches/labels.ts';
import { stageLabel, takesEntries } from '../tournaments/labels.ts';
import { RefusalNote } from '../tournaments/refusal-note.tsx';
import { TournamentLink } from '../tournaments/tournament-list.tsx';
import { useFirstFew } from '../tournaments/use-first-few.tsx';
import { FORMAT_NAMES } from '../tournaments/words.ts';
import { isOnNow } from './on-now.ts';

const SHOWN_AT_FIRST = 4;

interface EventProps {
  event: TournamentSummary;
  isNextStep: boolean;
}

const lookOf = (isNextStep: boolean): string => (isNextStep ? 'button primary large' : 'button');

/** One tap enters the member and opens their next secret. */
function HomeworkStep({ event: { id, rounds }, isNextStep }: EventProps): JSX.Element {
  const { openMatch } = useShell();
  const { run, ask, error, isBusy } = useRequest();
  const { seen } = useFollow('tournament', { id }, ({ you }) => you);
  const you = seen?.ok ? seen.value : undefined;
  const [done, total] = [you?.race?.finished ?? 0, rounds ?? 1];
  if (done >= total)
    return (
      <a class="button" href={`t/${id}`}>
        <Check /> {t('Done. See how you did')}
      </a>
    );
  const play = (): void =>
    run(async () => (await ask('tournament:join', { id })) ?? ask('tournament:play', { id }, openMatch));
  return (
    <>
      <RefusalNote error={error} />
      <button type="button" class={lookOf(isNextStep)} aria-disabled={isBusy} onClick={play}>
        {you ? t('Go on: {done} of {total} done', { done, total }) : t('Start')}
      </button>
    </>
  );
}

/** Entering one that is days away leaves the member on this page. */
function LiveStep({ event, isNextStep }: EventProps): JSX.Element {
  const { go, inbox } = useShell();
  const { send, error, isBusy } = useRequest();
  const { id } = event;
  const own = inbox.view.value?.events.find(({ tournament }) => tournament.id === id);
  const hasEntered = own?.entry === 'active';
  if (own === undefined || hasEntered || own.entry === 'removed' || !takesEntries(event))
    return (
      <a class={lookOf(isNextStep && isOnNow(event))} href={`t/${id}`}>
        {hasEntered && <Check />} {t(hasEntered ? 'You’re in. Go to it' : 'Have a look')}
      </a>
    );
  const enter = (): void => send('tournament:join', { id }, () => isOnNow(event) && go(`t/${id}`));
  return (
    <>
      <RefusalNote error={error} />
      <button type="button" class={lookOf(isNextStep)} aria-disabled={isBusy} onClick={enter}>
        {t('Enter')}
      </button>
    </>
  );
}

/** An unfinished event, with the viewer's next step in it. */
export function EventCard({ isMember, ...props }: EventProps & { isMember: boolean }): JSX.Element {
  const { id, name, format, closesAt, repeat } = props.event;
  return (
    <section class="stack group-event">
      <div>
        <h2 translate={false}>
          <a href={`t/${id}`}>
            <bdi>{name}</bdi>
          </a>
        </h2>
        <p>
          {stageLabel(props.event)}{' '}
          {repeat && (
            <span class="tag strong">
              <Repeat /> {t('Every week')}
            </span>
          )}
        </p>
        <p class="muted small">
          {gameLabel(props.event)} · {t(FORMAT_NAMES[format])}
        </p>
      </div>
      {closesAt && isMember ? <HomeworkStep {...props} /> : <LiveStep {...props} />}
    </section>
  );
}

/** The unfinished events, with what is on now first. */
export const unfinished = (events: readonly TournamentSummary[]): TournamentSummary[] =>
  events
    .filter(({ status }) => status !== 'over')
    .sort((left, right) => Number(isOnNow(right)) - Number(isOnNow(left)));

interface ListProps {
  title: string;
  events: readonly TournamentSummary[];
}

export function EventList({ title, events }: ListProps): JSX.Element | null {
  const [shown, showMore] = useFirstFew(events, SHOWN_AT_FIRST);
  if (events.length === 0) return null;
  return (
    <section class="card stack">
      <h2 class="heading">
        <CalendarDays /> {title}
      </h2>
      <ul class="list">
        {shown.map((event) => (
          <li key={event.id}>
            <TournamentLink tournament={event} />
            {event.repeat && event.status === 'open' && <span class="tag strong">{t('Every week')}</span>}
          </li>
        ))}
      </ul>
      {showMore}
    </section>
  );
}
