import { msg } from '../../kit/i18n/text.ts';

export const FORMAT_NAMES = {
  swiss: msg('Swiss'),
  round_robin: msg('Round robin'),
  knockout: msg('Knock-out'),
  arena: msg('Arena'),
  race: msg('Race'),
};

/** Words that several tournament screens share. */
export const TOURNAMENT_WORDS = {
  open: msg('Open to enter'),
  running: msg('In play'),
  over: msg('Finished'),
};
