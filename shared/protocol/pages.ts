/** The table of pages, after the site's base. The server answers these with 200, and the client has a screen for each. */
export const PAGES = [
  '',
  'm/:id',
  'm/:id/replay',
  'join',
  'join/:id',
  'organise',
  't/:id',
  't/:id/screen',
  'groups',
  'g/:id',
  'g/:id/cards',
  'g/:id/progress',
  'g/:id/manage',
  'player/:id',
  'me',
  'move',
  'recover',
  'welcome',
  'admin',
  'wall',
  'address',
  'about',
  'daily',
  'invite/:game',
  'solo/:game',
  'records/:game',
  'leaderboard/:game',
  'seasons/:game',
  'local/:game',
  'practice/:game',
  'analysis/:game',
  'help/:game',
] as const;

export type PagePath = (typeof PAGES)[number];

type ParamName<Path extends string> = Path extends `${infer Head}/${infer Tail}`
  ? ParamName<Head> | ParamName<Tail>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** The `:parameters` in the path of a page or a route. */
export type PathParams<Path extends string> = Record<ParamName<Path>, string>;

/** A page has one parameter at most. */
export function findPage(parts: readonly string[]): { path: PagePath; param: string } | undefined {
  for (const path of PAGES) {
    const pattern = path.split('/').filter(Boolean);
    const fits =
      pattern.length === parts.length &&
      pattern.every((part, index) => part.startsWith(':') || part === parts[index]);
    if (fits) return { path, param: parts[pattern.findIndex((part) => part.startsWith(':'))] ?? '' };
  }
  return undefined;
}
