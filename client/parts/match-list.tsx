import type { JSX } from 'preact';
import type { MatchSummary } from '../../shared/protocol/views.ts';
import { findGame } from '../games/registry.ts';
import { template, text } from '../i18n/catalogue.ts';
import { formatDate } from '../i18n/formats.ts';
import { useLanguage, useText, type Translator } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { useShell } from '../shell/context.ts';
import { gameLabel } from './labels.ts';
import { Name } from './names.tsx';

const MESSAGES = {
  versus: text('v', '对', '對'),
  waiting: text('Invited', '等待加入', '等待加入'),
  points: template(
    (points: number) => `${points} pts`,
    (points) => `${points} 分`,
    (points) => `${points} 分`,
  ),
};

export type Listed = Omit<MatchSummary, 'at'> & { at?: string };

function stateOf(t: Translator, { status, result, spectators }: Listed): string {
  if (!result)
    return status === 'waiting' ? t(MESSAGES.waiting) : spectators > 0 ? t(WORDS.watching, spectators) : '';
  if (result.reason === 'aborted') return t(WORDS.aborted);
  if (result.points !== undefined) return t(MESSAGES.points, result.points);
  return result.winner === null ? t(WORDS.draw) : result.winner === 0 ? '1–0' : '0–1';
}

export function MatchRow({ match }: { match: Listed }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const me = useShell().session.player.value;
  const game = findGame(match.game);
  const players = match.seats.map(({ player }) => player);
  const isMyMove = match.seats.some(({ player, toAct }) => toAct && player?.id === me?.id);
  const details = [
    gameLabel(t, match),
    players.length === 1 && t(WORDS.solo),
    match.result && match.at && formatDate(match.at, language),
  ];
  return (
    <li>
      <a class="match-row" href={`m/${match.id}`}>
        {game && <game.Icon />}
        <span class="match-row-text">
          <span class="match-row-players">
            <Name player={players[0] ?? null} among={players} />
            {players.length > 1 && <span class="muted">{t(MESSAGES.versus)}</span>}
            {players.length > 1 && <Name player={players[1] ?? null} among={players} />}
          </span>
          <span class="muted small">{details.filter(Boolean).join(' · ')}</span>
        </span>
        <span class={isMyMove ? 'tag strong' : 'muted small'}>
          {isMyMove ? t(WORDS.yourMove) : stateOf(t, match)}
        </span>
      </a>
    </li>
  );
}

export function MatchList({ matches, empty }: { matches: readonly Listed[]; empty: string }): JSX.Element {
  if (matches.length === 0) return <p class="empty">{empty}</p>;
  return (
    <ul class="match-list">
      {matches.map((match) => (
        <MatchRow key={match.id} match={match} />
      ))}
    </ul>
  );
}
