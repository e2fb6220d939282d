import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OwnTournament, TournamentSummary } from '../../shared/protocol/tournament-views.ts';
import { findGame } from '../games/registry.ts';
import { useLobby } from '../hall/use-lobby.ts';
import { text } from '../i18n/catalogue.ts';
import { useLanguage, useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { useShell } from '../shell/context.ts';
import { stageLabel } from './labels.ts';
import { FORMAT_NAMES, TOURNAMENT_WORDS } from './words.ts';
import './home-card.css';

const MESSAGES = {
  title: text('Tournaments and classes', '比赛与课堂', '比賽與課堂'),
  pitch: text(
    'One code, everyone paired, standings on the projector.',
    '一个加入码，全员自动配对，排名投到大屏幕。',
    '一個加入碼，全員自動配對，排名投到大螢幕。',
  ),
  organiser: text('Yours', '你举办的', '你舉辦的'),
  entered: text('Entered', '已参加', '已參加'),
};

const SHOWN_AT_FIRST = 4;

function useOwnTournaments(): OwnTournament[] {
  const { session } = useShell();
  const client = session.client.value;
  const [own, setOwn] = useState<OwnTournament[]>([]);
  useEffect(() => {
    void client.request('tournament:mine', {}).then((ack) => setOwn(ack.ok ? ack.tournaments : []));
  }, [client]);
  return own;
}

function TournamentLink({
  tournament,
  own,
}: {
  tournament: TournamentSummary;
  own?: OwnTournament;
}): JSX.Element {
  const t = useText();
  const { id, name, format, entered } = tournament;
  const game = findGame(tournament.game);
  const facts = [stageLabel(tournament, useLanguage()), game && t(game.name), t(FORMAT_NAMES[format])];
  return (
    <a class="tournament-link" href={`t/${id}`}>
      {game && <game.Icon />}
      <span class="grow">
        <b translate={false}>
          <bdi>{name}</bdi>
        </b>{' '}
        <span class="muted small">{[...facts, t(TOURNAMENT_WORDS.entrants, entered)].join(' · ')}</span>
      </span>
      {own && <span class="tag strong">{t(own.organiser ? MESSAGES.organiser : MESSAGES.entered)}</span>}
    </a>
  );
}

/** For the home page: the player's own tournaments and the listed ones, unfinished first. */
export function TournamentsCard(): JSX.Element {
  const t = useText();
  const own = useOwnTournaments();
  const listed = useLobby()?.tournaments ?? [];
  const [showsAll, setShowsAll] = useState(false);
  // The lobby is live, so where both have a tournament its summary is the newer.
  const all = [...new Map([...own, ...listed].map((each) => [each.id, each])).values()].sort(
    (left, right) => Number(left.status === 'over') - Number(right.status === 'over'),
  );
  const shown = showsAll ? all : all.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="card stack">
      <h2 class="heading">
        <Trophy /> {t(MESSAGES.title)}
      </h2>
      <p class="muted">{t(MESSAGES.pitch)}</p>
      <a class="button" href="organise">
        {t(TOURNAMENT_WORDS.organise)}
      </a>
      {shown.length > 0 && (
        <ul class="list">
          {shown.map((tournament) => (
            <li key={tournament.id}>
              <TournamentLink tournament={tournament} own={own.find(({ id }) => id === tournament.id)} />
            </li>
          ))}
        </ul>
      )}
      {shown.length < all.length && (
        <button type="button" class="button quiet" onClick={() => setShowsAll(true)}>
          {t(WORDS.more)}
        </button>
      )}
    </section>
  );
}
