import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import './styles/teaser.css';

/** The guess that scores the game's name. */
export function Teaser(): JSX.Element {
  const tiles = (code: string, marks = ''): JSX.Element => (
    <span translate={false}>
      {Array.from(code, (digit, place) => (
        <b key={digit} class={marks[place]}>
          {digit}
        </b>
      ))}
    </span>
  );
  return (
    <p class="bulls-teaser">
      <small>{t('Secret')}</small> {tiles('1425')} <span />
      <small>{t('Guess', { context: 'noun' })}</small> {tiles('1234', 'abnb')}
      <span translate={false}>
        <b class="a">1A</b>
        <b class="b">2B</b>
      </span>
      <small class="legend">
        A: {t('right digit, right place')}
        <br />
        B: {t('right digit, wrong place')}
      </small>
    </p>
  );
}
