import type { JSX } from 'preact';
import type { ErrorCode, Refusal } from '../../shared/protocol/errors.ts';
import { text, type Translations } from '../i18n/catalogue.ts';
import { ERRORS } from '../i18n/errors.ts';
import { useText } from '../i18n/use-text.ts';

export type RefusalWords = Partial<Record<ErrorCode, Translations>>;

/** The general words for these codes speak of matches. */
const TOURNAMENT_ERRORS: RefusalWords = {
  match_over: text('It is too late for that.', '现在已经不能这样做了。', '現在已經不能這樣做了。'),
  seat_taken: text(
    'Someone has picked that name. If it is yours, ask the organiser to free it.',
    '这个名字已有人选了。如果是你的名字，请组织者释放它。',
    '這個名字已有人選了。如果是你的名字，請主辦人釋出它。',
  ),
};

/** Why a request was refused, in the words that suit the screen. Where those say too little, the server's follow. */
export function RefusalNote({
  error,
  words,
}: {
  error: Refusal | null;
  words?: RefusalWords;
}): JSX.Element | null {
  const t = useText();
  if (!error) return null;
  const exact = words?.[error.code] ?? TOURNAMENT_ERRORS[error.code];
  const isVague = !exact && ['bad_request', 'invalid_name', 'forbidden', 'too_early'].includes(error.code);
  return (
    <p class="error" role="alert">
      {t(exact ?? ERRORS[error.code])} {isVague && <small lang="en">{error.message}</small>}
    </p>
  );
}
