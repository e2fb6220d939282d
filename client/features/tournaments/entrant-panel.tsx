import type { JSX } from 'preact';
import type { Entry, StandingsRow, TournamentView } from '../../../shared/protocol/tournaments.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { Stats } from '../../kit/ui/stats.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { BreakButton, mayTakeBreak } from './break-button.tsx';
import { pointsLabel, profileOf } from './labels.ts';
import { isSelfPaced } from './race/kind.ts';
import { hasSecretToPlay, PlayButton } from './race/play-button.tsx';
import { raceSituation } from './race/situation.ts';
import { RefusalNote } from './refusal-note.tsx';
import { type TournamentProps } from './use-tournament.ts';
import { HelpLink } from '../matches/help-link.tsx';

/** What happens next for the viewer. */
function situationOf(tournament: TournamentView, you: StandingsRow, entry: Entry): Message {
  const { status, format, round, rounds, endsInMs } = tournament;
  if (status === 'over')
    return you.rank === 1 && tournament.hasWinner
      ? msg('You came first. Well played!')
      : msg('That was the last match. Thanks for playing!');
  if (you.status === 'removed') return msg('The organiser has removed you. Ask them to let you back in.');
  if (entry.match !== null) return msg('Your match is in play.');
  if (entry.out)
    return entry.pausedBy === 'forfeit'
      ? msg('You did not start your match, so you are out. Stay and watch the rest!')
      : msg('You are out. Stay and watch the rest!');
  if (you.status === 'paused')
    return entry.pausedBy === 'forfeit'
      ? msg(
          'You did not start your match, so you lost it by forfeit. You get no more matches until you say you are back.',
        )
      : msg('You are on a break, and get no matches.');
  if (entry.board?.waiting) return msg('Your board is waiting for your opponent to show up.');
  if (status === 'open')
    return msg('You’re in! Keep this page open: your first match will appear by itself.');
  if (format === 'arena')
    return endsInMs
      ? msg('Finding your next opponent…')
      : msg('You have no more matches. The final standings come soon.');
  if (entry.board?.kind === 'bye' && format !== 'race')
    return {
      swiss: msg('The numbers are odd, so you sit this round out, and get 1 point.'),
      round_robin: msg('You rest this round. Everyone does once.'),
      knockout: msg('You have no opponent this round, so you go straight on.'),
    }[format];
  if (round === rounds && entry.board?.kind !== null)
    return msg('You have no more matches. The final standings come soon.');
  return entry.board
    ? msg('Your next match will appear by itself.')
    : msg('You’re in! You play from the next round.');
}

/** The viewer's place, what happens next, and the way back from a pause. */
export function OwnStanding({ tournament }: TournamentProps): JSX.Element | null {
  const { send, error } = useRequest();
  const { id, you, entry, status, round, entered } = tournament;
  if (!you || !entry) return null;
  const isRace = tournament.format === 'race';
  const situation =
    isRace && (you.status === 'active' || status === 'over')
      ? raceSituation(tournament, you, entry)
      : t(situationOf(tournament, you, entry));
  const mayResume = you.status === 'paused' && !entry.out && status !== 'over' && entry.match === null;
  // In a knock-out, all who are still in share the first place. At the end it is nobody's unless it was won.
  const isSettled =
    status === 'over'
      ? tournament.hasWinner || you.rank !== 1
      : tournament.format !== 'knockout' || entry.out;
  const hasPlace = you.rank !== null && round > 0 && isSettled && (!isRace || you.points > 0);
  const stats = [
    {
      label: t(isRace && status !== 'over' ? 'Your place so far' : 'Your place'),
      value: t('{rank} of {total}', { rank: you.rank ?? 0, total: entered }),
    },
    { label: t('Points', { context: 'standings' }), value: pointsLabel(you.points) },
  ];
  return (
    <>
      {hasPlace && (
        <Stats
          stats={
            tournament.format === 'knockout' || (isRace && tournament.rounds === 1)
              ? stats.slice(0, 1)
              : stats
          }
        />
      )}
      <div role="status">
        <p class={mayResume ? 'notice warning' : 'own-situation'}>{situation}</p>
      </div>
      <RefusalNote error={error} />
      {mayResume && (
        <button type="button" class="button primary large" onClick={() => send('tournament:join', { id })}>
          {t(isRace ? 'I’m back' : 'I’m back: pair me')}
        </button>
      )}
    </>
  );
}

export function EntrantPanel({ tournament }: TournamentProps): JSX.Element | null {
  const { you, entry, game } = tournament;
  if (!you || !entry) return null;
  return (
    <section class="stack own-standing">
      <h2 translate={false}>
        <Avatar player={profileOf(you)} size="medium" /> <bdi>{you.name}</bdi>
      </h2>
      <OwnStanding tournament={tournament} />
      {entry.match !== null && (
        <a class="button primary large" href={`m/${entry.match}`}>
          {t(tournament.format === 'race' ? 'Carry on' : 'Go to your match')}
        </a>
      )}
      {entry.match === null && hasSecretToPlay({ tournament }) && (
        <PlayButton id={tournament.id} label={t(you.race?.finished ? 'Next secret' : 'Start guessing')} />
      )}
      {mayTakeBreak(tournament) && (
        <div class="row">
          <HelpLink game={game} />
          {!isSelfPaced(tournament) && <BreakButton tournament={tournament} />}
        </div>
      )}
    </section>
  );
}
