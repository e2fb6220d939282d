import type { JSX } from 'preact';
import { widthInLetters } from './labels.ts';
import type { TournamentProps } from './use-tournament.ts';

const MOST_NAMES = 60;
/** What a projector has room for at full size, counting the space around a name as four letters. */
const LETTERS_THAT_FIT = 400;

/** Those who have entered, newest first. Each pops in as it comes. */
export function Arrivals({ tournament: { newcomers, standings } }: TournamentProps): JSX.Element {
  const earlier = standings.filter(({ status }) => status === 'active').map(({ name }) => name);
  const names = [...new Set([...newcomers, ...earlier])].filter((name) => name !== '').slice(0, MOST_NAMES);
  const letters = names.reduce((sum, name) => sum + widthInLetters(name) + 4, 0);
  const scale = Math.min(1, Math.sqrt(LETTERS_THAT_FIT / letters));
  return (
    <ul class="name-cloud" style={{ '--scale': String(scale) }} translate={false}>
      {names.map((name) => (
        <li key={name} class="pop" dir="auto">
          {name}
        </li>
      ))}
    </ul>
  );
}
