import { optionsFault, type Options } from '../../../shared/games/bulls/options.ts';

/** Changes one option, and has the others give way if they must, so that a form never holds what cannot be played. */
export function withOption<Name extends keyof Options>(
  options: Options,
  name: Name,
  value: Options[Name],
): Options {
  const changed: Options = { ...options, [name]: value };
  if (optionsFault(changed) === 'too_few_symbols') {
    if (name === 'repeats') changed.symbols = changed.length;
    else changed.repeats = true;
  }
  while (optionsFault(changed) === 'too_many_codes') {
    if (name === 'slippery') changed.length--;
    else changed.slippery = false;
  }
  return changed;
}
