/** Such as `zh-Hant` for `zh-TW`, and `en-Latn` for `en`. */
function written(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag.replace('_', '-')).maximize();
    return `${language}-${script ?? ''}`;
  } catch {
    return tag;
  }
}

/** The name in this language, or in another script of it, or in English, or else the first. */
export function nameIn(names: Record<string, string>, language: string): string {
  const all = Object.entries(names);
  const wanted = written(language);
  const [, name = ''] =
    [wanted, wanted.slice(0, 3), 'en-', '']
      .map((start) => all.find(([tag]) => written(tag).startsWith(start)))
      .find(Boolean) ?? [];
  return name;
}
