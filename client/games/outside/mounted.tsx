import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Mount } from '../../../shared/games/define.ts';
import { currentLanguage, t } from '../../kit/i18n/text.ts';
import { Loading } from '../../kit/ui/loaded.tsx';

type Screen = ReturnType<Mount>;

interface MountedProps {
  /** The address of the game's screen. */
  screen: string;
  shown: Parameters<Screen['update']>[0];
  act?: Parameters<Mount>[1]['act'];
}

const isMount = (value: unknown): value is Mount => typeof value === 'function';

async function importScreen(address: string): Promise<Mount> {
  const module: unknown = await import(/* @vite-ignore */ new URL(address, document.baseURI).href);
  const mount: unknown = Reflect.get(Object(module), 'default');
  if (!isMount(mount)) throw new TypeError(`${address} has no default export to mount.`);
  return mount;
}

/** A screen is shown once the style sheets that it links to have come, or failed to. */
function stylesOf(element: HTMLElement): Promise<unknown> {
  const links = [...element.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"][href]')];
  const ended = (link: HTMLLinkElement): Promise<unknown> =>
    new Promise((resolve) => ['load', 'error'].forEach((event) => link.addEventListener(event, resolve)));
  return Promise.all(links.filter(({ sheet }) => !sheet).map(ended));
}

/** A game's own screen. If that fails, the rest of the page goes on, and says why. */
export function Mounted({ screen: address, shown, act }: MountedProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const latestAct = useRef(act);
  const [screen, setScreen] = useState<Screen>();
  const [fault, setFault] = useState<string>();
  const language = currentLanguage();
  latestAct.current = act;

  function fail(error: unknown): void {
    console.error(error);
    setFault(String(error));
  }

  function guarded(run: () => void): void {
    try {
      run();
    } catch (error) {
      fail(error);
    }
  }

  useEffect(() => {
    const element = document.createElement('div');
    holder.current?.replaceChildren(element);
    let destroy: Screen['destroy'] | undefined;
    importScreen(address)
      .then(async (mount) => {
        if (element.parentNode === null) return;
        const mounted = mount(element, {
          act: (action) => latestAct.current?.(action) ?? Promise.resolve({ ok: false }),
          language,
        });
        if (typeof Reflect.get(Object(mounted), 'update') !== 'function')
          throw new TypeError('mount must return { update, destroy }.');
        destroy = () => mounted.destroy();
        await stylesOf(element);
        if (element.isConnected) setScreen(mounted);
      })
      .catch(fail);
    return () => {
      element.remove();
      setScreen(undefined);
      guarded(() => destroy?.());
    };
  }, [address, language]);

  // Only when something that it shows has changed, and with a copy that it may do anything to.
  const json = JSON.stringify(shown);
  useLayoutEffect(() => {
    if (!screen) return;
    setFault(undefined);
    const copy: unknown = JSON.parse(json);
    guarded(() => screen.update(Object.assign({ ...shown }, copy)));
  }, [screen, json]);

  return (
    <>
      {!screen && fault === undefined && <Loading />}
      <div ref={holder} class="outside-screen" hidden={!screen} translate={false} />
      {fault !== undefined && (
        <p class="error" role="alert">
          {t('This game’s screen has failed. Reload the page, or tell the host: {fault}', { fault })}
        </p>
      )}
    </>
  );
}
