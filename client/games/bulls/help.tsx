import type { JSX } from 'preact';
import { isPreset, PRESETS } from '../../../shared/games/bulls/options.ts';
import { LEVELS } from '../../../shared/games/bulls/points.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { Example } from './example.tsx';
import { bulls } from './listing.tsx';
import { Summary } from './options-form.tsx';
import { presetLabel } from '../../kit/game/preset-label.ts';
import { Code } from './clue.tsx';
import { SLIPPERY_RULE } from './slippery-note.tsx';

const TOPICS = [
  {
    heading: msg('A duel'),
    body: msg(
      'Each player sets a secret for the other. In every round both guess, and each sees the other’s guess once both are in. Whoever cracks the secret first wins. If both do in the same round, the one who used less time wins; within a second, without a clock or against a bot, it is a draw. So is running out of tries.',
    ),
  },
  {
    heading: msg('On your own'),
    body: msg(
      'The server draws the secret. Solving it in 1 to 7 tries earns 100, 90, 80, 60, 50, 40 or 20 points. A time bonus of 30 is added, which falls by one every 10 seconds. The sum is multiplied by the level.',
    ),
  },
  {
    heading: msg('The daily puzzle'),
    body: msg(
      'Everyone on this site gets the same secret each day, and one go at it. Solve it day after day to build a streak. It earns no points.',
    ),
  },
  {
    heading: msg('The coach'),
    body: msg(
      'Turn the coach on before you play alone or against a bot. It warns of a guess that contradicts a clue, counts the secrets that are left, and gives hints. A coached match earns no points or records.',
    ),
  },
  {
    heading: msg('Typing and notes'),
    body: msg(
      'Tap the keypad, or type the digits and press Enter. With Notes on, tapping a digit marks it as ruled out, then as certain; choose a tile first to note it for that place alone. Only you see your notes.',
    ),
  },
];

export function Help(): JSX.Element {
  return (
    <div class="stack">
      <h2>{t('Find the secret number')}</h2>
      <p>
        {t(
          'Each guess gets a score. A counts the digits that are in the right place. B counts those that are in the secret, but somewhere else. You are not told which ones they are.',
        )}
      </p>
      <Example symbols={PRESETS.standard.symbols} />
      <p>
        {t(
          'Where digits may repeat, each digit of the secret counts once, A before B: against 1123, the guess 0111 scores 1A1B.',
        )}
      </p>
      <h2>{t('Colours')}</h2>
      <p class="bulls-large centred">
        <Code code="012345" symbols={PRESETS.colours.symbols} />
      </p>
      <p>
        {t(
          'The same game with four pegs of six colours, which may repeat. Each colour has its own shape, and the key that types it is written on it.',
        )}
      </p>
      <h2>{t('Slippery')}</h2>
      <p>{t(SLIPPERY_RULE)}</p>
      <p>
        {t(
          'Nobody sets it, and each player chases their own. Every score leaves at least half as many secrets as the worst score would, so no guess is lucky. The secret shown at the end fits every clue.',
        )}
      </p>
      {TOPICS.flatMap(({ heading, body }) => [<h2>{t(heading)}</h2>, <p>{t(body)}</p>])}
      <h2>{t('Levels')}</h2>
      <table class="table">
        <thead>
          <tr>
            <th>{t('Name', { context: 'of a preset' })}</th>
            <th>{t('Rules')}</th>
            <th class="number">{t('Points')}</th>
          </tr>
        </thead>
        <tbody>
          {Object.keys(PRESETS).map(
            (preset) =>
              isPreset(preset) && (
                <tr key={preset}>
                  <th scope="row">{presetLabel(bulls, preset)}</th>
                  <td>
                    <Summary options={PRESETS[preset]} />
                  </td>
                  <td class="number">{`× ${LEVELS[preset]}`}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}
