import type { ComponentChildren, JSX } from 'preact';
import type { Decision, Refusal } from '../../../shared/protocol/errors.ts';
import { t } from '../i18n/text.ts';
import { ERRORS } from '../i18n/errors.ts';
import { explainBudget } from '../i18n/over-budget.ts';

export function Loading(): JSX.Element {
  return <p class="empty loading">{t('Loading…')}</p>;
}

export function ErrorNote({ error }: { error: Refusal | null }): JSX.Element | null {
  return (
    error && (
      <p class="error" role="alert">
        {explainBudget(error) ?? t(ERRORS[error.code])}
      </p>
    )
  );
}

interface LoadedProps<T> {
  answer: Decision<T> | undefined;
  children: (value: T) => ComponentChildren;
}

/** Shows an answer from `useApi`, or that it is loading, or why there is none. */
export function Loaded<T>({ answer, children }: LoadedProps<T>): JSX.Element {
  if (!answer) return <Loading />;
  return answer.ok ? <>{children(answer.value)}</> : <ErrorNote error={answer.error} />;
}
