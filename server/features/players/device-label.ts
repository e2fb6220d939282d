/** The first that fits, since each browser also claims to be those below it. */
const BROWSERS: readonly [RegExp, string][] = [
  [/MicroMessenger/, 'WeChat'],
  [/\bLine\//, 'LINE'],
  [/QQBrowser|\bQQ\//, 'QQ'],
  [/SamsungBrowser/, 'Samsung Internet'],
  [/\bEdg(A|iOS)?\//, 'Edge'],
  [/\bOPR\//, 'Opera'],
  [/Firefox|FxiOS/, 'Firefox'],
  [/Chrome|CriOS/, 'Chrome'],
  [/Safari/, 'Safari'],
];

const SYSTEMS: readonly [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Harmony/, 'HarmonyOS'],
  [/Android/, 'Android'],
  [/CrOS/, 'Chromebook'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'Mac'],
  [/Linux/, 'Linux'],
];

/** Enough of a User-Agent header to tell one's own devices apart. Nothing else of it is stored. */
export function deviceLabel(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => names.find(([sign]) => sign.test(userAgent))?.[1] ?? [])
    .join(' · ');
}
