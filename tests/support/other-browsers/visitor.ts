import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { browserUrl } from '../browser.ts';
import { eventually } from '../waiting.ts';
import type { Driver } from './drivers.ts';

/** It works out roles and names as a screen reader would, which neither driver can search by. */
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const WATCH_FOR_PROBLEMS = `
  window.problems = [];
  addEventListener('error', (event) => problems.push(event.message));
  addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => problems.push(event.violatedDirective));`;

const KEYS = {
  Backspace: '\uE003',
  Enter: '\uE007',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

type Name = string | RegExp;

/** In the page: sets `element` to the first one that shows, can be used, and has this role and name. `*` is any role. */
const finding = (role: string, name: Name) => `
  const fits = (text) => ${typeof name === 'string' ? `text === ${JSON.stringify(name)}` : `${name}.test(text)`};
  axe.setup();
  let element;
  try {
    const within = document.querySelector('dialog[open]') ?? document;
    element = [...within.querySelectorAll('a, button, input, select, textarea, summary, [role]')].find(
      (each) =>
        ['*', axe.commons.aria.getRole(each)].includes('${role}') &&
        each.getClientRects().length > 0 && !each.disabled && each.getAttribute('aria-disabled') !== 'true' &&
        fits(axe.commons.text.accessibleText(each).trim()),
    );
  } finally {
    axe.teardown();
  }
  if (!element) return null;`;

/** A person at a browser, who finds things by role and label, and uses a real pointer and keyboard. */
export class Visitor {
  private readonly problems: string[] = [];
  private hasPage = false;

  constructor(
    readonly driver: Driver,
    private readonly site: { url: string },
  ) {}

  async evaluate(body: string) {
    return JSON.parse(await this.driver.run(`return JSON.stringify((() => { ${body} })() ?? null)`));
  }

  async open(path = '') {
    await this.scriptErrors();
    await this.driver.goto(browserUrl(this.site, path));
    await this.settleIn();
  }

  /** For what makes the page load anew by itself, as signing in does. */
  async reloadsBy(action: () => Promise<unknown>) {
    await this.scriptErrors();
    await action();
    const isNew = 'return !window.problems && document.readyState === "complete"';
    // A script fails if its page goes while it runs.
    await eventually(() => this.evaluate(isNew).catch(() => false));
    await this.settleIn();
  }

  private async settleIn() {
    await this.driver.run(`${WATCH_FOR_PROBLEMS} ${AXE}; return ''`);
    this.hasPage = true;
  }

  /** Of every page so far, from when it had loaded. */
  async scriptErrors() {
    if (this.hasPage) this.problems.push(...(await this.evaluate('return problems.splice(0)')));
    return this.problems;
  }

  /** Waits for a truthy answer from the page. A failure says what the page showed. */
  private async waitFor(what: string, body: string) {
    try {
      return await eventually(() => this.evaluate(body));
    } catch (cause) {
      throw new Error(`No ${what} in: ${await this.evaluate('return document.body.innerText')}`, { cause });
    }
  }

  /** Not in what was read out to screen readers, which keeps words that are no longer true. */
  shows(text: Name) {
    const test = typeof text === 'string' ? `text.includes(${JSON.stringify(text)})` : `${text}.test(text)`;
    return this.waitFor(
      String(text),
      `const text = document.querySelector('main')?.innerText ?? ''; return ${test}`,
    );
  }

  /** Waits for the element, and gives the value of an expression about `element`. */
  async read(role: string, name: Name, expression: string) {
    return (await this.waitFor(`${role} ${name}`, `${finding(role, name)} return [${expression}]`))[0];
  }

  /** What the element looks like, without a caret, once it has stopped changing. */
  async picture(role: string, name: Name) {
    await this.read(role, name, '(window.pictured = element).blur()');
    await this.waitFor(
      'rest',
      'return pictured.parentElement.getAnimations({ subtree: true }).every((each) => each.playState !== "running")',
    );
    let last;
    return eventually(async () => last === (last = await this.driver.screenshot('pictured')) && last);
  }

  /** With SCREENSHOTS set to a folder, saves a picture of the page there. */
  async saveScreen(name: string) {
    if (!process.env.SCREENSHOTS) return;
    const picture = await this.driver.screenshot('document.documentElement');
    writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), picture, 'base64');
  }

  /** Waits until the element stands still with nothing over it. */
  async click(role: string, name: Name) {
    const { x, y } = await this.waitFor(
      `${role} ${name} to click`,
      `${finding(role, name)}
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const box = element.getBoundingClientRect();
      const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      const isStill = element.lastSeenAt === (element.lastSeenAt = x + ',' + y);
      const hit = document.elementFromPoint(x, y);
      return isStill && (element.contains(hit) || hit?.closest('label')?.control === element) && { x, y };`,
    );
    const actions = [
      { type: 'pointerMove', x, y, duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.driver.perform([
      { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions },
    ]);
  }

  /** Each is a character, or a key's name. */
  press(...keys: string[]) {
    const actions = keys.flatMap((key) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.driver.perform([{ type: 'key', id: 'keyboard', actions }]);
  }
}
