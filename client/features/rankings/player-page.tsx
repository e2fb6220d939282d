import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BotLevel } from '../../../shared/games/game.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import type { Tally, PlayerPage as Details } from '../../../shared/protocol/rankings.ts';
import type { PageQuery } from '../../../shared/protocol/rows.ts';
import { GAMES, findGame } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { BlockButton } from '../social/player-buttons.tsx';
import { msg, t } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { ReportButton } from '../players/report-button.tsx';
import { ratingLabel } from '../matches/labels.ts';
import { MatchList } from '../matches/match-list.tsx';
import { Name, nameOf } from '../../kit/shell/names.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { Pager } from '../../kit/ui/pager.tsx';
import { PracticeCard } from './practice.tsx';
import { RatingGraph } from './rating-graph.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { ErrorNote, Loaded } from '../../kit/ui/loaded.tsx';
import { Stats } from '../../kit/ui/stats.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useDevice } from '../../kit/device/device.ts';

const PAGE_SIZE = 20;
const LATEST_MATCHES = 100;

function ChallengeButton({ player }: { player: Profile }): JSX.Element {
  const game = findGame(useDevice().local.get('game') ?? '') ?? GAMES[0];
  return (
    <a class="button primary" href={`invite/${game?.id ?? ''}?challenge=${player.id}`}>
      <Swords />
      {t('Challenge')}
    </a>
  );
}

function GameCard({
  game,
  details,
  history,
}: {
  game: GameListing;
  details: Details;
  history: MatchSummary[];
}): JSX.Element | null {
  const [standing, points] = [details.ratings[game.id], details.points[game.id]];
  if (!standing && points === undefined) return null;
  const changes = history
    .filter((match) => match.game === game.id)
    .flatMap(
      ({ seats, result }) =>
        result?.ratings?.[seats.findIndex(({ player }) => player?.id === details.player.id)] ?? [],
    )
    .reverse();
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="game-heading grow">
          <game.Icon />
          {t(game.name)}
        </h2>
        {standing && (
          <span class={standing.rank === 1 ? 'tag gold' : 'tag'}>
            {t('Rank {rank}', { rank: standing.rank })}
          </span>
        )}
        {standing && <b class="figure">{ratingLabel(standing)}</b>}
      </div>
      {standing && changes[0] && (
        <RatingGraph ratings={[changes[0].before, ...changes.map(({ after }) => after)]} />
      )}
      {standing && <p class="muted small centred">{t('In rated duels')}</p>}
      {standing && (
        <Stats
          stats={[
            { label: t('Won'), value: standing.wins },
            { label: t('Lost'), value: standing.losses },
            { label: t('Drawn'), value: standing.draws },
          ]}
        />
      )}
      {points !== undefined && (
        <p class="row spread">
          <span class="muted">{t('Solo points')}</span> <b>{formatNumber(points)}</b>
        </p>
      )}
    </section>
  );
}

function HeadToHead({ me, other }: { me: Profile; other: Profile }): JSX.Element | null {
  const answer = useApi('players/:id/versus/:other', { id: me.id, other: other.id });
  const rows = GAMES.flatMap((game): (Tally & { game: GameListing })[] => {
    const tally = answer?.ok ? answer.value.games[game.id] : undefined;
    return tally ? [{ game, ...tally }] : [];
  });
  if (rows.length === 0) return null;
  return (
    <section class="card stack">
      <h2 class="heading">
        <Swords />
        {t('Head to head')}
      </h2>
      <div class="scrolls" tabIndex={0} role="group" aria-label={t('Head to head')}>
        <table class="table">
          <thead>
            <tr>
              <td />
              {[msg('You won'), msg('They won'), msg('Drawn')].map((word) => (
                <th key={word.text} class="number">
                  {t(word)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ game, wins, losses, draws }) => (
              <tr key={game.id}>
                <th scope="row">{t(game.name)}</th>
                {[wins, losses, draws].map((count, index) => (
                  <td key={index} class="number">
                    <b>{count}</b>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** A pupil's matches are listed to nobody else. */
function useFinishedMatches(
  id: string,
  page: Partial<PageQuery>,
): Decision<{ matches: MatchSummary[] }> | undefined {
  const { session } = useShell();
  const isOwnPupil = session.isPupil && session.player.value?.id === id;
  const inClass = useApi('matches/in-class', isOwnPupil ? page : null);
  const listed = useApi('players/:id/matches', isOwnPupil ? null : { id, ...page });
  return inClass ?? listed;
}

function PlayerRecord({ details }: { details: Details }): JSX.Element {
  const { id } = details.player;
  const { page, setPage } = useQuery();
  const history = useFinishedMatches(id, { limit: LATEST_MATCHES });
  // One more than is shown tells whether there is a next page.
  const shown = useFinishedMatches(id, { offset: page * PAGE_SIZE, limit: PAGE_SIZE + 1 });
  return (
    <>
      <div class="columns">
        {GAMES.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            details={details}
            history={history?.ok ? history.value.matches : []}
          />
        ))}
      </div>
      <PracticeCard playerId={id} />
      <section class="card stack">
        <h2>{t('Finished matches')}</h2>
        <Loaded answer={shown}>
          {({ matches }) => (
            <MatchList matches={matches.slice(0, PAGE_SIZE)} of={id} empty={t('No finished match yet.')} />
          )}
        </Loaded>
        <Pager
          page={page}
          hasMore={shown?.ok === true && shown.value.matches.length > PAGE_SIZE}
          onChange={setPage}
        />
      </section>
    </>
  );
}

/** A built-in bot keeps no list, which would show everybody's practice. Its page has the viewer's own matches. */
function BotRecord({ level, me }: { level: BotLevel; me: Profile }): JSX.Element {
  const { send, error } = useRequest();
  const { openMatch } = useShell();
  const history = useFinishedMatches(me.id, { limit: LATEST_MATCHES });
  return (
    <section class="card stack">
      <div class="row fill">
        {GAMES.filter(({ hasNoBot }) => !hasNoBot).map((game) => (
          <button
            key={game.id}
            type="button"
            class="button"
            onClick={() => send('match:create', { game: game.id, opponent: 'bot', level }, openMatch)}
          >
            {t('Play {game}', { game: t(game.name) })}
          </button>
        ))}
      </div>
      <ErrorNote error={error} />
      <h2>{t('Your latest matches against it')}</h2>
      <Loaded answer={history}>
        {({ matches }) => (
          <MatchList
            matches={matches.filter(({ seats }) => seats.some(({ player }) => player?.level === level))}
            of={me.id}
            empty={t('You have not played it lately.')}
          />
        )}
      </Loaded>
    </section>
  );
}

function Player({ details }: { details: Details }): JSX.Element {
  const { session } = useShell();
  const me = session.player.value;
  const { player } = details;
  const isMe = me?.id === player.id;
  const isOnline = isMe || details.online;
  useTitle(nameOf(player));
  return (
    <div class="wide stack">
      <div class="card stage player-head">
        <Avatar player={player} size="large" />
        <div class="grow">
          <h1>
            <Name player={player} among={[me]} avatar={false} />
          </h1>
          {!player.level && !player.deleted && !player.banned && (
            <span class={isOnline ? 'tag good online' : 'tag'}>{t(isOnline ? 'Online' : 'Offline')}</span>
          )}
        </div>
        <div class="row player-actions">
          {me && !isMe && !player.level && player.name !== '' && (
            <>
              {!session.isPupil && <ChallengeButton player={player} />}
              <BlockButton player={player} />
            </>
          )}
          {isMe && (
            <a class="button" href="me">
              {t('Name and settings')}
            </a>
          )}
          <ReportButton players={[player]} />
        </div>
      </div>
      {me && !isMe && !player.level && <HeadToHead me={me} other={player} />}
      {player.level ? me && <BotRecord level={player.level} me={me} /> : <PlayerRecord details={details} />}
    </div>
  );
}

export function PlayerPage({ id }: { id: string }): JSX.Element {
  const answer = useApi('players/:id', { id });
  if (answer?.ok === false && answer.error.code === 'not_found') return <NotFound />;
  return <Loaded answer={answer}>{(details) => <Player details={details} />}</Loaded>;
}
