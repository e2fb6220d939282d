import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';
import { paintScene, readPalette } from './paint.ts';
import type { Scene } from './scene.ts';

/** Sharper than this cannot be seen in motion, and costs a phone its frame rate. */
const MOST_PIXEL_RATIO = 2;

interface FieldProps {
  sceneAt: (nowMs: number) => Scene;
  wrap: boolean;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

export function Field(props: FieldProps): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const requestFrame = useRef<() => void>(undefined);
  latest.current = props;

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const pen = canvas?.getContext('2d', { alpha: false });
    if (!canvas || !pen) return;
    let palette = readPalette(canvas);
    let frame: number | null = null;
    const paint = (): void => {
      const { sceneAt, wrap } = latest.current;
      const scene = sceneAt(performance.now());
      paintScene(pen, scene, { palette, wrap });
      frame = scene.moving ? requestAnimationFrame(paint) : null;
    };
    const refit = (): void => {
      palette = readPalette(canvas);
      canvas.width = canvas.height = Math.round(
        canvas.clientWidth * Math.min(devicePixelRatio, MOST_PIXEL_RATIO),
      );
      // Resizing blanks a canvas, so this cannot wait for the next frame.
      if (frame !== null) cancelAnimationFrame(frame);
      paint();
    };
    requestFrame.current = () => {
      frame ??= requestAnimationFrame(paint);
    };
    const size = new ResizeObserver(refit);
    const theme = new MutationObserver(refit);
    size.observe(canvas);
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      size.disconnect();
      theme.disconnect();
      if (frame !== null) cancelAnimationFrame(frame);
    };
  }, []);

  useLayoutEffect(() => requestFrame.current?.());

  return (
    <div class={props.wrap ? 'snake-field snake-wraps' : 'snake-field'}>
      <canvas ref={canvasRef} role="img" aria-label={t('Snake field, 15 by 15')} />
      {props.children}
    </div>
  );
}
