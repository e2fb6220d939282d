import fc from 'fast-check';
import { withOption } from '../../../../client/games/bulls/with-option.ts';
import { schemas } from '../../../../shared/games/bulls/schemas.ts';
import { anyOptions, anySlipperyOptions } from '../../../shared/games/bulls/arbitraries.ts';

test('any change to one option is kept, and leaves options that the server takes', () => {
  const either = fc.oneof(anyOptions, anySlipperyOptions);
  fc.assert(
    fc.property(either, either, (options, other) => {
      for (const [name, value] of Object.entries(other))
        expect(schemas.options.parse(withOption(options, name, value))[name]).toBe(value);
    }),
    { seed: 1 },
  );
});
