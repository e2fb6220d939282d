import { effect, signal } from '@preact/signals';
import type { Device } from '../kit/device/device.ts';
import { currentLanguage } from '../kit/i18n/text.ts';

/** Keeps the page's language and theme as the device has them. */
export function followLook(device: Device): void {
  const darkScheme = matchMedia('(prefers-color-scheme: dark)');
  const prefersDark = signal(darkScheme.matches);
  darkScheme.addEventListener('change', () => (prefersDark.value = darkScheme.matches));

  effect(() => {
    const { theme } = device;
    document.documentElement.lang = currentLanguage();
    document.documentElement.dataset.theme =
      theme.value === 'auto' ? (prefersDark.value ? 'dark' : 'light') : theme.value;
  });
}
