import type { JSX } from 'preact';
import type { TournamentProps } from './use-tournament.ts';

const MOST_NAMES = 60;

/** Those who have entered, newest first. Each pops in as it comes. */
export function Arrivals({ tournament: { newcomers, standings } }: TournamentProps): JSX.Element {
  const earlier = standings.filter(({ status }) => status === 'active').map(({ name }) => name);
  const names = [...new Set([...newcomers, ...earlier])].filter((name) => name !== '').slice(0, MOST_NAMES);
  return (
    <ul class={names.length > 24 ? 'name-cloud crowded' : 'name-cloud'} translate={false}>
      {names.map((name) => (
        <li key={name} class="pop" dir="auto">
          {name}
        </li>
      ))}
    </ul>
  );
}
