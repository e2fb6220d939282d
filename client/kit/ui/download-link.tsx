import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { saveFile } from '../device/save-file.ts';
import { ErrorNote } from './loaded.tsx';
import { fetchFile } from './use-api.ts';

interface Props {
  /** From `apiUrl`. */
  url: string;
  fileName: string;
  look: 'outline' | 'quiet';
  children: ComponentChildren;
}

/** A plain link cannot carry the player's token, so the page fetches the file and then saves it. */
export function DownloadLink({ url, fileName, look, children }: Props): JSX.Element {
  const [state, setState] = useState<{ isBusy: boolean; error: Refusal | null }>({
    isBusy: false,
    error: null,
  });

  async function download(event: Event): Promise<void> {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true, error: null });
    const file = await fetchFile(url);
    if (file.ok) saveFile(fileName, file.value);
    setState({ isBusy: false, error: file.ok ? null : file.error });
  }

  return (
    <>
      <a
        class={`button ${look}`}
        href={url}
        download
        aria-disabled={state.isBusy}
        onClick={(event) => void download(event)}
      >
        <Download /> {children}
      </a>
      <ErrorNote error={state.error} />
    </>
  );
}
