import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { LOCALES_DIR, readCatalogue } from '../../server/core/i18n/catalogues.ts';

/** The pseudo-language is served in place of this one, whose dates and made-up names have no Latin letters. */
export const PSEUDO_LOCALE = 'ja';

const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'Ú' };

/** "Play now" is "Plááy nóów": about a third longer, in the site's own font, and with no plain vowel left. */
const lengthen = (text: string) =>
  text.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel] + ACCENTED[vowel.toLowerCase()]);

function lengthenTokens(tokens) {
  return tokens.map((token) => {
    if (typeof token === 'string') return lengthen(token);
    const [name, type, branches] = token;
    if (typeof branches !== 'object') return token;
    const longer = Object.entries(branches).map(([key, branch]) => [
      key,
      Array.isArray(branch) ? lengthenTokens(branch) : branch,
    ]);
    return [name, type, Object.fromEntries(longer)];
  });
}

/** Has a browser whose locale is `PSEUDO_LOCALE` get the pseudo-language. `changes` replace messages, by id. */
export async function speakPseudo(context, changes = {}) {
  const words = Object.keys(readCatalogue(LOCALES_DIR, 'zh-Hans').messages).map((id) => [
    id,
    lengthenTokens(compileMessageOrThrow(id.split('\x04').at(-1))),
  ]);
  const body = `export default ${JSON.stringify({ ...Object.fromEntries(words), ...changes })};
    export const rest = async () => ({ default: {} });`;
  await context.route(`**/assets/${PSEUDO_LOCALE}-*.js`, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
}

/** Runs in the page. Gives the words that have a plain vowel, besides `known` ones such as people's names. */
function findUntranslated(known: string[]) {
  const said = [[document.title, document.body]];
  for (const element of document.body.querySelectorAll('*')) {
    for (const name of ['aria-label', 'title', 'placeholder', 'alt'])
      said.push([element.getAttribute(name) ?? '', element]);
    if (element.closest('[translate=no], body [lang], code, kbd, noscript')) continue;
    for (const node of element.childNodes) if (node instanceof Text) said.push([node.data, element]);
  }
  // `#e8b0` tells two players of one name apart.
  const isEnglish = (text) =>
    /[aeiou]/.test(known.reduce((rest, each) => rest.replaceAll(each, ''), text).replace(/#\w+/g, ''));
  return said.filter(([text]) => isEnglish(text)).map(([text]) => `not translated: ${text}`);
}

/** Runs in the page. Gives the text that is clipped, or spills from its button, card or screen. Names may be cut. */
function findCutOff() {
  const SLACK_PX = 1.5;
  const cut = [];
  const pen = document.createElement('canvas').getContext('2d');

  function outgrown(text: Text) {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
    if (width === 0) return null;
    // A font's box is taller than its letters.
    const slackY = height / range.getClientRects().length / 3;
    const boxes = [];
    for (let box = text.parentElement; box; box = box.parentElement) boxes.push(box);
    const isForScreenReaders = (box) => getComputedStyle(box).overflowX !== 'visible' && box.offsetWidth <= 1;
    if (boxes.some(isForScreenReaders)) return null;
    for (const box of boxes) {
      const { overflowX, position } = getComputedStyle(box);
      if (['auto', 'scroll'].includes(overflowX)) return null;
      const edge = box.getBoundingClientRect();
      const isWider = left < edge.left - SLACK_PX || right > edge.right + SLACK_PX;
      const isTaller = top < edge.top - slackY || bottom > edge.bottom + slackY;
      if (overflowX !== 'visible' && (isWider || isTaller)) return box;
      if (isWider && box.matches('button, .button, label, th, td, .tag, .card, html')) return box;
      if (position === 'absolute') return left < 0 || right > innerWidth ? document.documentElement : null;
    }
    return null;
  }

  for (const element of document.body.querySelectorAll<HTMLElement>('*')) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (element.closest('[translate=no], bdi')) continue;
    for (const node of element.childNodes) {
      const box = node instanceof Text && node.data.trim() && outgrown(node);
      if (box) cut.push(`cut off by ${[box.localName, ...box.classList].join('.')}: ${node.textContent}`);
    }
    // A field draws its own text.
    const shown =
      element instanceof HTMLSelectElement
        ? element.selectedOptions[0]?.text
        : element instanceof HTMLInputElement && element.placeholder;
    if (!shown) continue;
    const { font, paddingLeft, paddingRight } = getComputedStyle(element);
    pen.font = font;
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(shown).width > room + SLACK_PX) cut.push(`cut off by ${element.localName}: ${shown}`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    cut.push('scrolls sideways');
  return cut;
}

export const untranslated = (page, known: string[]): Promise<string[]> =>
  page.evaluate(findUntranslated, known);

export async function cutOff(page): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(findCutOff);
}
