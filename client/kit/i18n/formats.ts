import { currentLanguage } from './text.ts';

export function formatNumber(value: number, decimals?: number): string {
  return value.toLocaleString(currentLanguage(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

export function formatDate(iso: string): string {
  return new Date(iso).toLocaleDateString(currentLanguage(), {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
  });
}

/** 75,000 is `1:15`, and 3,675,000 is `1:01:15`. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${twoDigits(seconds)}`
    : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
