import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withWords } from '../i18n/languages.ts';

type Part<Props> = (props: Props) => JSX.Element | null;

/** A part that is kept out of its page's download. If it cannot be loaded, the page goes on without it. */
export function Lazy<Props extends object>({
  load,
  props,
}: {
  load: () => Promise<Part<Props>>;
  props: Props;
}): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Part: Part<Props> }>();
  useEffect(() => {
    withWords(load()).then(
      (Part) => setLoaded({ Part }),
      () => undefined,
    );
  }, []);
  return loaded ? <loaded.Part {...props} /> : null;
}
