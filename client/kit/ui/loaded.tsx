import type { ComponentChildren, JSX } from 'preact';
import type { Decision, Refusal } from '../../../shared/protocol/errors.ts';
import { text } from '../i18n/catalogue.ts';
import { ERRORS } from '../i18n/errors.ts';
import { useText } from '../i18n/use-text.ts';

const LOADING = text('Loading…', '加载中…', '載入中…');

export function Loading(): JSX.Element {
  const t = useText();
  return <p class="empty loading">{t(LOADING)}</p>;
}

export function ErrorNote({ error }: { error: Refusal | null }): JSX.Element | null {
  const t = useText();
  return (
    error && (
      <p class="error" role="alert">
        {t(ERRORS[error.code])}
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
