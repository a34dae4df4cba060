// Starts Firefox and WebKit through WebDriver. Playwright can drive only its own builds of them.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { DriverService } from 'selenium-webdriver/remote';
import { findProgram } from '../chromium';

/** These keep Firefox from calling any server but the test's own. */
const OFFLINE_PREFS = {
  'app.update.disabledForTesting': true,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
};

function requireProgram(...names: string[]): string {
  const found = findProgram(...names);
  if (found) return found;
  throw new Error(`${names[0]} is not on the path. docs/fork.md says how to install it.`);
}

interface OtherBrowser {
  driver(): WebDriver;
  /** A PNG of the page. WebKit's has the window's frame too. */
  screenshot(): Promise<Buffer>;
}

/** Starts a browser for the tests of a `describe` block. */
export function useOtherBrowser(name: 'Firefox' | 'WebKit'): OtherBrowser {
  let displayName = '';
  let display: ChildProcess | undefined;
  let service: DriverService | undefined;
  let driver: WebDriver;

  async function connect(program: string, flags: string[], capabilities: object, env = {}) {
    const port = await findFreePort('127.0.0.1');
    service = new DriverService(requireProgram(program), {
      hostname: '127.0.0.1',
      port,
      args: [`--port=${port}`, ...flags],
      env: { ...process.env, ...env },
    });
    const address = await service.start();
    driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address)
      .withCapabilities(capabilities)
      .build();
  }

  const startFirefox = () =>
    connect('geckodriver', ['--websocket-port=0'], {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: requireProgram('firefox-esr', 'firefox'),
        args: ['-headless'],
        prefs: OFFLINE_PREFS,
      },
    });

  async function startWebKit() {
    // WebKit has no headless mode. Xvfb gives it a display, and prints the display's number.
    display = spawn(requireProgram('Xvfb'), ['-displayfd', '1', '-screen', '0', '1200x900x24']);
    displayName = `:${String(await once(display.stdout!, 'data')).trim()}`;
    const files = execFileSync('dpkg', ['-L', 'libwebkit2gtk-4.1-0'], { encoding: 'utf8' });
    const binary = files.split('\n').find((file) => file.endsWith('/MiniBrowser'));
    await connect(
      'WebKitWebDriver',
      [],
      {
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      },
      // The usual renderer drops frames on a machine with no GPU.
      { DISPLAY: displayName, GDK_BACKEND: 'x11', WEBKIT_DISABLE_DMABUF_RENDERER: '1' },
    );
  }

  beforeAll(name === 'Firefox' ? startFirefox : startWebKit);
  afterAll(async () => {
    try {
      await driver?.quit();
    } finally {
      await service?.kill();
      display?.kill();
    }
  });

  async function screenshot() {
    if (name === 'Firefox') return Buffer.from(await driver.takeScreenshot(), 'base64');
    // WebKit's own command can hang, so ImageMagick takes the picture from the display.
    const flags = ['-display', displayName, '-window', 'root', 'png24:-'];
    return execFileSync(requireProgram('import'), flags);
  }

  return { driver: () => driver, screenshot };
}
