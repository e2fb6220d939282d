import { pick } from '../../random.ts';
import type { Bot } from '../game.ts';
import { candidates } from './candidates.ts';
import { randomCode } from './code.ts';
import type { Options } from './options.ts';
import { cluesOf, type Action, type View } from './rules.ts';

export const bot: Bot<Options, Action, View> = {
  choose({ seat, options, view, random }) {
    if (view.secrets[seat] === null) return { type: 'secret', code: randomCode(options, random) };
    return { type: 'guess', code: pick(candidates(options, cluesOf(view, seat)), random) };
  },
};
