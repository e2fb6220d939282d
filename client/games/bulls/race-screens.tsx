import { Delete, Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { warmthOf } from '../../../shared/games/bulls/chase.ts';
import { cleanCode, codeFault } from '../../../shared/games/bulls/code.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { scoreText, type Score } from '../../../shared/games/bulls/score.ts';
import { t } from '../../kit/i18n/text.ts';
import { Code, Pips } from './clue.tsx';
import { CodeField } from './code-field.tsx';
import { drawSecret } from './draw-secret.ts';
import { faultText } from './fault-text.ts';
import { keepFocus, Keypad } from './keypad.tsx';
import { describeCodes } from './options-form.tsx';
import { hasPegs } from './pegs.ts';
import './styles/tiles.css';
import './styles/typing.css';
import './styles/race.css';

export const canRace = ({ slippery }: Options): boolean => !slippery;

export const triesIn = ({ tries }: Options): number => tries;

export const closeness = (best: Score, { length }: Options): number => warmthOf(best, length);

export function readSecrets(typed: string, options: Options): { secrets: string[]; problem: string | null } {
  const secrets = typed
    .split(/[\s,;，、；]+/)
    .map(cleanCode)
    .filter(Boolean);
  for (const secret of secrets) {
    const fault = codeFault(secret, options);
    if (fault === 'length') return { secrets, problem: `${secret}: ${describeCodes(options)}` };
    if (fault) return { secrets, problem: `${secret}: ${faultText(fault, options.symbols)}` };
  }
  return { secrets, problem: null };
}

interface FieldProps {
  value: string;
  options: Options;
  onChange: (typed: string) => void;
}

export function SecretField({ value, options, onChange }: FieldProps): JSX.Element {
  const hintId = useId();
  const { length, symbols } = options;
  const fault = value.length === length ? codeFault(value, options) : null;
  const key = { type: 'button', class: 'button key', onMouseDown: keepFocus } as const;
  return (
    <div class="bulls-own-secret">
      <CodeField
        {...{ length, symbols, value, onChange }}
        label={t('Your secret')}
        describedBy={hintId}
        invalid={fault !== null}
        masked={false}
        isRefused={false}
        isIdle={false}
        readOnly={false}
        notes=""
      />
      <p id={hintId} class="bulls-hint small">
        <span role="alert">{fault && faultText(fault, symbols)}</span>
        {!fault && describeCodes(options)}
      </p>
      <Keypad symbols={symbols} onPress={(digit) => onChange((value + digit).slice(0, length))} />
      <div class="bulls-keys">
        <button {...key} onClick={() => onChange(drawSecret(options))}>
          <Dices />
          {t('Random')}
        </button>
        <button
          {...key}
          aria-label={t(hasPegs(symbols) ? 'Delete a peg' : 'Delete a digit')}
          onClick={() => onChange(value.slice(0, -1))}
        >
          <Delete />
        </button>
      </div>
    </div>
  );
}

export function Secret({ secret, options }: { secret: string | null; options: Options }): JSX.Element {
  return (
    <span class="bulls-reveal" aria-hidden={secret === null}>
      <Code code={secret ?? '?'.repeat(options.length)} symbols={options.symbols} />
    </span>
  );
}

export function Marks({ best, options }: { best: Score; options: Options }): JSX.Element {
  return (
    // The key has the marks land again when the score gets better.
    <span key={scoreText(best)} class="bulls-marks" role="img" aria-label={scoreText(best)}>
      <Pips a={best.a} b={best.b} length={options.length} />
    </span>
  );
}
