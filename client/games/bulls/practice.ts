import type { Options } from '../../../shared/games/bulls/options.ts';
import { rules, type Action, type State, type View } from '../../../shared/games/bulls/rules.ts';
import { fieldsOf } from '../../kit/game/fields-of.ts';
import type { Practice } from '../../kit/game/screens.ts';

export const practice: Practice<Options, State, Action, View> = {
  rules,
  readAction(value) {
    const { type, code } = fieldsOf(value);
    return (type === 'secret' || type === 'guess') && typeof code === 'string' ? { type, code } : null;
  },
  startBot: () => new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }),
};
