import type { JSX } from 'preact';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { explainBudget } from '../../kit/i18n/over-budget.ts';

/** By the refusal's reason, or else its code. */
export type RefusalWords = Partial<Record<string, Message>>;

export const REFUSALS = {
  taken: msg('Someone has that name, or one like it. Choose another.'),
  not_on_roster: msg('That name is not on the class list.'),
  seat_taken: msg('Someone has picked that name. If it is yours, ask the organiser to free it.'),
  over: msg('This tournament has finished.'),
  closed: msg('It has started, and takes nobody new. You can watch.'),
  full: msg('This tournament is full.'),
  final: msg('That result can no longer be changed.'),
  removed: msg('The organiser has removed you. Ask them to let you back in.'),
  needs_code: msg('You need the code to enter.'),
  not_admitted: msg('This tournament is for bots only.'),
  pupil: msg('A pupil plays only classmates and bots.'),
  too_few: msg('It takes at least two who are ready to play.'),
  round_runs: msg('This round is still being played.'),
};

/** Why a request was refused. Where the translated words say too little, the server's own follow. */
export function RefusalNote({
  error,
  words,
}: {
  error: Refusal | null;
  words?: RefusalWords;
}): JSX.Element | null {
  if (!error) return null;
  const known: RefusalWords = { ...REFUSALS, ...words };
  const exact = known[error.reason ?? ''] ?? known[error.code];
  const isVague = !exact && ['bad_request', 'forbidden', 'too_early'].includes(error.code);
  return (
    <p class="error" role="alert">
      {explainBudget(error) ??
        t(
          exact ?? (error.code === 'match_over' ? msg('This tournament has finished.') : ERRORS[error.code]),
        )}{' '}
      {isVague && <small lang="en">{error.message}</small>}
    </p>
  );
}
