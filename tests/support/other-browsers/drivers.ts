import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import WebSocket from 'ws';
import { onCleanup, scratchFolder } from '../cleanup.ts';
import { freePort, Process } from '../processes.ts';
import { findProgram } from '../programs.js';
import { eventually } from '../waiting.ts';

/** All that a browser must do. Playwright drives only its own builds of these two, so they are spoken to directly. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** `body` is a function's. What it returns must be text. */
  run(body: string): Promise<string>;
  /** Real input, as the input sources of WebDriver's "perform actions". */
  perform(actions: object[]): Promise<unknown>;
  /** The part of the page that an element covers, as a PNG in base 64. `expression` gives the element. */
  screenshot(expression: string): Promise<string>;
}

const WINDOW = { width: 1280, height: 900 };
const START_MS = 60_000;

const firefoxPreferences = (gatePort: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': gatePort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': gatePort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'dom.security.https_first': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'intl.accept_languages': 'en-US',
  'ui.prefersReducedMotion': 1,
});

/** Headless, by WebDriver BiDi, which is built into Firefox. */
export async function startFirefox(gatePort: number): Promise<Driver> {
  const [profile, port] = [scratchFolder(), await freePort()];
  const preferences = Object.entries(firefoxPreferences(gatePort));
  writeFileSync(
    join(profile, 'user.js'),
    preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(''),
  );
  const args = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', String(port)];
  const env = { HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' };
  await new Process(findProgram('firefox'), args, /BiDi listening/, env).start(START_MS);

  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  onCleanup(() => socket.terminate());
  await once(socket, 'open');
  socket
    .on('error', () => {})
    .on('message', (data) => {
      const answer = JSON.parse(String(data));
      socket.emit(`answer ${answer.id}`, answer);
    });
  let sent = 0;
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [answer] = await once(socket, `answer ${sent}`, { signal: AbortSignal.timeout(START_MS) });
    if (answer.error) throw new Error(`${method}: ${answer.error}: ${answer.message}`);
    return answer.result;
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: WINDOW });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async run(body) {
      const call = {
        functionDeclaration: `function () { ${body} }`,
        target: { context },
        awaitPromise: true,
      };
      const { result, exceptionDetails } = await send('script.callFunction', call);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    perform: (actions) => send('input.performActions', { context, actions }),
    async screenshot(expression) {
      const { result } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      });
      const clip = { type: 'element', element: { sharedId: result.sharedId } };
      return (await send('browsingContext.captureScreenshot', { context, clip })).data;
    },
  };
}

/** WebKitGTK takes its picture at the next paint, which on a page at rest never comes. */
const KEEP_PAINTING = `
  const speck = document.body.appendChild(document.createElement('div'));
  speck.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px; z-index: 9999';
  const painting = setInterval(() => (speck.style.background = 'hsl(' + (Date.now() % 360) + ' 50% 50%)'), 50);
  window.stopPainting = () => (clearInterval(painting), speck.remove())`;

/** WebKitGTK's MiniBrowser, by plain WebDriver. It has no headless mode, so it gets a screen of its own. */
export async function startWebKit(gatePort: number): Promise<Driver> {
  const [home, port] = [scratchFolder(), await freePort()];
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const screen = new Process(
    findProgram('xvfb'),
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', size],
    /^\d+$/m,
  );
  await screen.start(START_MS);
  // Killed outright, it would leave its socket behind.
  onCleanup(() => screen.kill('SIGTERM'));
  const env = {
    DISPLAY: `:${/^\d+$/m.exec(screen.output)[0]}`,
    HOME: home,
    LANG: 'en_US.UTF-8',
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  await new Process(findProgram('webkit'), ['--host=127.0.0.1', `--port=${port}`], /^/, env).start();

  async function send(method: string, path: string, body?: object) {
    const init = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(START_MS) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => send('GET', 'status').catch(() => undefined));
  const gate = `127.0.0.1:${gatePort}`;
  const proxy = { proxyType: 'manual', httpProxy: gate, sslProxy: gate };
  const { sessionId } = await send('POST', 'session', { capabilities: { alwaysMatch: { proxy } } });
  const session = `session/${sessionId}`;
  onCleanup(() => send('DELETE', session));
  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    run: (script) => send('POST', `${session}/execute/sync`, { script, args: [] }),
    perform: (actions) => send('POST', `${session}/actions`, { actions }),
    async screenshot(expression) {
      const element = await send('POST', `${session}/execute/sync`, {
        script: `${KEEP_PAINTING}; return ${expression}`,
        args: [],
      });
      const picture = await send('GET', `${session}/element/${Object.values(element)[0]}/screenshot`);
      await send('POST', `${session}/execute/sync`, { script: 'stopPainting()', args: [] });
      return picture;
    },
  };
}
