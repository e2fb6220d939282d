import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSummary, PlayerPage as Details } from '../../shared/protocol/views.ts';
import { GAMES } from '../games/registry.ts';
import type { GameListing } from '../games/screens.ts';
import { template, text } from '../i18n/catalogue.ts';
import { formatNumber } from '../i18n/formats.ts';
import { useLanguage, useText } from '../i18n/use-text.ts';
import { ratingLabel } from '../parts/labels.ts';
import { MatchList } from '../parts/match-list.tsx';
import { Name, nameOf } from '../parts/names.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { Pager } from '../parts/pager.tsx';
import { RatingGraph } from '../parts/rating-graph.tsx';
import { useTitle } from '../shell/context.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useApi } from '../ui/use-api.ts';

const MESSAGES = {
  matches: text('Finished matches', '已结束的对局', '已結束的對局'),
  none: text('No finished match yet.', '还没有已结束的对局。', '還沒有已結束的對局。'),
  standing: template(
    (rank: number, wins: number, losses: number, draws: number) =>
      `Rank ${rank} · ${wins} won, ${losses} lost, ${draws} drawn`,
    (rank, wins, losses, draws) => `第 ${rank} 名 · ${wins} 胜 ${losses} 负 ${draws} 平`,
    (rank, wins, losses, draws) => `第 ${rank} 名 · ${wins} 勝 ${losses} 負 ${draws} 和`,
  ),
  points: template(
    (points: string) => `${points} solo points`,
    (points) => `单人累计 ${points} 分`,
    (points) => `單人累計 ${points} 分`,
  ),
};

const PAGE_SIZE = 20;
const GRAPHED_MATCHES = 100;

function GameCard({
  game,
  details,
  history,
}: {
  game: GameListing;
  details: Details;
  history: MatchSummary[];
}): JSX.Element | null {
  const t = useText();
  const language = useLanguage();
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
      <div class="row spread">
        <h2 class="game-heading">
          <game.Icon />
          {t(game.name)}
        </h2>
        {standing && <b class="figure">{ratingLabel(standing)}</b>}
      </div>
      {standing && (
        <p class="muted">
          {t(MESSAGES.standing, standing.rank, standing.wins, standing.losses, standing.draws)}
        </p>
      )}
      {standing && changes[0] && (
        <RatingGraph ratings={[changes[0].before, ...changes.map(({ after }) => after)]} />
      )}
      {points !== undefined && <p class="muted">{t(MESSAGES.points, formatNumber(points, language))}</p>}
    </section>
  );
}

function Player({ details }: { details: Details }): JSX.Element {
  const t = useText();
  const { player } = details;
  const [page, setPage] = useState(0);
  const history = useApi('players/:id/matches', { id: player.id, limit: GRAPHED_MATCHES });
  // One more than is shown tells whether there is a next page.
  const shown = useApi('players/:id/matches', {
    id: player.id,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE + 1,
  });
  useTitle(nameOf(t, player));
  return (
    <div class="medium stack">
      <div>
        <h1>
          <Name player={player} />
        </h1>
        <p class="muted small">#{player.id}</p>
      </div>
      {GAMES.map((game) => (
        <GameCard
          key={game.id}
          game={game}
          details={details}
          history={history?.ok ? history.value.matches : []}
        />
      ))}
      <section class="card stack">
        <h2>{t(MESSAGES.matches)}</h2>
        <Loaded answer={shown}>
          {({ matches }) => <MatchList matches={matches.slice(0, PAGE_SIZE)} empty={t(MESSAGES.none)} />}
        </Loaded>
        <Pager
          page={page}
          hasMore={shown?.ok === true && shown.value.matches.length > PAGE_SIZE}
          onChange={setPage}
        />
      </section>
    </div>
  );
}

export function PlayerPage({ id }: { id: string }): JSX.Element {
  const answer = useApi('players/:id', { id });
  if (answer?.ok === false && answer.error.code === 'not_found') return <NotFound />;
  return <Loaded answer={answer}>{(details) => <Player details={details} />}</Loaded>;
}
