import type { JSX } from 'preact';
import { msg, t, type Message } from '../../kit/i18n/text.ts';

const GUIDE: { heading: Message; points: Message[] }[] = [
  {
    heading: msg('Steering'),
    points: [
      msg('Use the arrow keys or WASD, swipe on the field, or tap the pad.'),
      msg('Two quick turns both count, so you can make a tight U-turn.'),
      msg('Space or P starts the game, and pauses it when you play alone.'),
    ],
  },
  {
    heading: msg('Food and stages'),
    points: [
      msg('Any food is worth 10 points. A red apple adds one cell; a blue diamond takes two away.'),
      msg(
        'Every 100 points brings a new stage, with more speed and new obstacles. A dotted outline shows where one is about to land.',
      ),
      msg(
        'Walls, obstacles and snakes’ bodies are deadly. If the top and bottom edges are dashed, you can pass through them.',
      ),
    ],
  },
  {
    heading: msg('Duel'),
    points: [
      msg('One snake is green with dots, and the other orange with stripes. The last snake alive wins.'),
      msg(
        'When two heads enter one cell, the longer snake survives. At equal length, or if they pass through each other, both die.',
      ),
      msg('After three minutes, the higher score wins.'),
    ],
  },
  {
    heading: msg('Solo'),
    points: [
      msg('The game pauses when you leave the tab or lose the connection.'),
      msg(
        'Your score goes on the record board from any starting stage and speed, unless top and bottom join or you pause more than 3 times.',
      ),
    ],
  },
];

export function Help(): JSX.Element {
  return (
    <>
      {GUIDE.map(({ heading, points }, section) => (
        <section key={section} class="snake-guide">
          <h2>{t(heading)}</h2>
          <ul>
            {points.map((point, index) => (
              <li key={index}>{t(point)}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
