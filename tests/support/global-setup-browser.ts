import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { packageRoot } from '../../server/paths';
import { aptInstall, installUntilFound, viaApt } from '../../server/setup/installers';
import { onPath, run } from '../../server/setup/programs';
import setUpServices from './global-setup';

async function locateChromium() {
  const candidates = [
    ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    chromium.executablePath(),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ];
  for (const file of candidates.filter((candidate) => fs.existsSync(candidate))) {
    // Ubuntu's `chromium-browser` can be a stub that only asks for a snap.
    if (await run(file, ['--version']).then(Boolean, () => false)) return file;
  }
}

async function findChromium() {
  const download = () =>
    run(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'], {
      cwd: packageRoot,
    });
  const installers = [
    ...viaApt(() => aptInstall(['chromium', 'fonts-liberation'])),
    { source: 'Playwright', install: download },
  ];
  const found =
    (await locateChromium()) ?? (await installUntilFound('Chromium', installers, locateChromium, console.error));
  if (!found) throw new Error('Chromium is missing. Run `sudo apt-get install chromium`, or set HOLDOUT_CHROMIUM.');
  return found;
}

/** What the other tests get, and also the built pages and a browser. */
export default async function setUp() {
  execFileSync(process.execPath, ['scripts/build.mjs', 'pages'], { cwd: packageRoot, stdio: 'inherit' });
  process.env.HOLDOUT_CHROMIUM ||= await findChromium();
  return setUpServices();
}
