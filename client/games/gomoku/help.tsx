import type { JSX } from 'preact';
import { winningLine, type Point } from '../../../shared/games/gomoku/board.ts';
import { RULES, type Rule } from '../../../shared/games/gomoku/options.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { Drawing } from './drawing.tsx';
import { KeyLegend } from './key-legend.tsx';
import { OPENING_NAMES, RULE_NAMES } from './messages.ts';

const EXAMPLE: Point[] = [
  [4, 4],
  [4, 5],
  [5, 3],
  [3, 4],
  [3, 5],
  [2, 3],
  [6, 2],
  [7, 1],
  [2, 6],
];

const RULE_HELP: Record<Rule, Message> = {
  freestyle: msg('Free-style: a line of six or more wins too. Casual and Free-style Swap2 use it.'),
  exact: msg('A longer line may be played, but wins nothing. Standard uses it, as Gomoku tournaments do.'),
  renju: msg(
    'Black needs exactly five, and may not make two open threes, two fours or six in a row with one stone, unless it makes five. Those points are marked ✕, and trying one costs nothing. White has no limits.',
  ),
};

const SWAP2_STEPS = [
  msg('The opener places three stones: black, white, black.'),
  msg('The other player takes a colour, or places two more stones: white, black.'),
  msg('If two were added, the opener takes a colour. Either way, white moves next.'),
];

export function Help(): JSX.Element {
  return (
    <div class="stack">
      <h2>{t('Five in a row')}</h2>
      <p>
        {t(
          'Take turns to place a stone on an empty point, black first. The first to line up five, across, down or diagonally, wins. A full board is a draw.',
        )}
      </p>
      <figure class="gomoku-example">
        <div class="gomoku-board">
          <Drawing size={9} moves={EXAMPLE} line={winningLine(EXAMPLE, 'freestyle')} numberedFrom={0} />
        </div>
        <figcaption class="muted small">
          {t(
            'Black wins on a diagonal. Block three in a row while both its ends are open: at four it is too late.',
          )}
        </figcaption>
      </figure>
      {RULES.map((rule) => (
        <p key={rule}>
          <b>{t(RULE_NAMES[rule])}</b>
          <br />
          {t(RULE_HELP[rule])}
        </p>
      ))}
      <h2>{t('Undo')}</h2>
      <p>
        {t(
          'You may take back your last stone until your opponent has moved. Against a built-in bot, its reply goes too. Both sides must then move before you undo again. Opening stones stay. Your opponent gets their time back, and you do not.',
        )}
      </p>
      <h2>{t(OPENING_NAMES.swap2)}</h2>
      <p>
        {t(
          'Moving first is a big advantage, so every preset but Casual opens like cutting a cake: one player cuts, the other chooses.',
        )}
      </p>
      <ol>
        {SWAP2_STEPS.map((step, index) => (
          <li key={index}>{t(step)}</li>
        ))}
      </ol>
      <h2>{t('Controls')}</h2>
      <p>{t('With a mouse, click a point.')}</p>
      <p>
        {t(
          'On a touch screen, tap a point to aim and tap it again to place. The arrows under the board adjust your aim.',
        )}
      </p>
      <KeyLegend undo leave />
    </div>
  );
}
