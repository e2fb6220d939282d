/** What the words in a class list mean. They only make the first guess, which the teacher sees and can change. */

export type Heading = 'name' | 'given' | 'family' | 'id' | 'other';

const HEADINGS: readonly [Heading, RegExp][] = [
  ['given', /^((first|given|fore|vor)names?|first|名|名字)$/],
  ['family', /^((last|family|sur|nach)names?|last|姓|姓氏)$/],
  ['id', /^((student|user|sis\w*)?id|student(no|number)|[学學][号號])$/],
  [
    'other',
    /^(#|№|no|nr|number|seat(no|number)?|[座序编編][号號]|email(address)?|class|gender|sex|notes?|(nick|user)name|班[级級]|性[别別])$/,
  ],
  [
    'name',
    /(^|your|full|student|pupil|player|english|chinese)s?names?$|^(student|pupil|player)s?$|[姓氏文]名|^[学學]生$/,
  ],
];

export function headingOf(cell: string): Heading | undefined {
  const word = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[\s_.:：?？*'’/-]/g, '');
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
}

const NUMBER = /^(?:no\.?\s*|[#(第'])?(\d+)(?:\.0+)?\s*[.):号號]?$/i;

/** The number in a cell that holds nothing else, such as `07`, `7.` or `7號`. */
export function numberIn(cell: string): string | undefined {
  return NUMBER.exec(cell.normalize('NFKC'))?.[1]?.replace(/^0+(?=\d)/, '');
}

/** A number, a date, an address, a class such as 7B, a student's id or a sex. */
const DETAIL =
  /^([\d\s.,:/+()%-]+|\S+@\S+\.\S+|\d{1,2}[a-z]|[a-z]{1,2}\d{5,}|[mf男女]|(fe)?male|boy|girl|.*[\d一二三四五六七八九十)]班)$/i;

export function isDetail(cell: string): boolean {
  return numberIn(cell) !== undefined || DETAIL.test(cell.normalize('NFKC'));
}

const TITLE_OR_TOTAL =
  /[:：]|^#|^\/\/|\b(class|list|roster|register|year|grade|period|group|team|total|teacher|names?|students?|pupils)\b|名[单單册冊]|年[级級]|[班组組]$|[合总總共][计計]|共\s*\d+|[老导導][师師]|班主任/i;

export function mayBeTitleOrTotal(cell: string): boolean {
  return TITLE_OR_TOTAL.test(cell);
}

const SEAT_BEFORE_NAME =
  /^(?:no\.?\s*|[#(（第])?([\d０-９]{1,10}|[①-⑳])(?:\s*[.．)）:：号號–-]\s*|\s+|(?=\p{Script=Han}))(?=[^\d\s])/iu;
const BULLET = /^([•·●▪◦]\s*|[*–-]\s+)/;

/** `3. Ada` is seat 3 and Ada. A bullet is dropped. */
export function splitSeat(cell: string): { seat: string | undefined; name: string } {
  const text = cell.replace(BULLET, '');
  const [prefix = '', digits] = SEAT_BEFORE_NAME.exec(text) ?? [];
  return { seat: digits && numberIn(digits), name: text.slice(prefix.length) };
}
