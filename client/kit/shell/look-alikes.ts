import { signal } from '@preact/signals';

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
const ASCII = /^[ -~]*$/;
const ASCII_OR_HAN = /^[ -~\u4e00-\u9fff]*$/;
/** The characters of that Chinese range which Unicode's table takes for another. */
const CONFUSABLE_HAN =
  /[一丶丿倂值啟囗填士壿嬀帲幐戸搉晣晩曶朦柿槩樧潙硏絶肦胊胐胶脁脧腁膧蔿虁訞詽讏豣趆跺躛輧郞鎮隸鹃黒鿃]/;

/** Set once Unicode's table has loaded. Whatever showed a name before is then drawn again. */
const skeletonKeys = signal<((name: string) => string[]) | null>(null);
let isRequested = false;

const MOST_REMEMBERED = 5000;

/** A table compares every pair of its names, so each name is worked out once. */
function remembering<T>(work: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  return (name) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const value = known.get(name) ?? work(name);
    known.set(name, value);
    return value;
  };
}

function loadTable(): void {
  if (isRequested) return;
  isRequested = true;
  import('../../../shared/protocol/skeleton.ts').then(
    ({ lookAlikeKeys }) => (skeletonKeys.value = remembering(lookAlikeKeys)),
    // The plain comparison goes on meanwhile.
    () => undefined,
  );
}

const visible = remembering((name) => name.normalize('NFKC').replace(INVISIBLE, ''));

/** The letters and digits of ASCII that Unicode lists as confusable. */
const asciiShape = remembering((name) => name.replace(/[1I|]/g, 'l').replace(/0/g, 'O').replace(/m/g, 'rn'));

/** Looser than any comparison, so that names which differ here in plain characters are surely different. */
const roughShape = remembering((name) =>
  Array.from(asciiShape(name.normalize('NFD').toLowerCase().replace(/i/g, 'l')).toLowerCase()),
);

/** The table is large, so it is fetched only where the first difference could be a disguise. */
function needsTable(leftName: string, rightName: string): boolean {
  if (ASCII.test(leftName + rightName)) return false;
  const [left, right] = [roughShape(leftName), roughShape(rightName)];
  const first = left.findIndex((letter, index) => letter !== right[index]);
  const differing = `${left[first] ?? ''}${right[first] ?? ''}`;
  return first < 0 || !ASCII_OR_HAN.test(differing) || CONFUSABLE_HAN.test(differing);
}

/** Whether one name could be taken for the other. */
export function looksAlike(leftName: string, rightName: string): boolean {
  const [left, right] = [visible(leftName), visible(rightName)];
  if (left.toLowerCase() === right.toLowerCase() || asciiShape(left) === asciiShape(right)) return true;
  if (!needsTable(left, right)) return false;
  const keysOf = skeletonKeys.value;
  if (!keysOf) loadTable();
  const keys = keysOf?.(left) ?? [];
  return keysOf?.(right).some((key) => keys.includes(key)) ?? false;
}
