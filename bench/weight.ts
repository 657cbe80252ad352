import { gzipSync } from 'node:zlib';
import { LAB, withServer } from './server';
import { check, report } from './stats';

/** The scripts that the lab page names. With them a player can type and score; the full editor arrives afterwards. */
export function weight(): Promise<void> {
  return withServer(async ({ url }) => {
    const html = await (await fetch(`${url}/labs/${LAB}`)).text();
    // Browsers that have modules never fetch the polyfills.
    const paths = new Set(html.replace(/<script[^>]*noModule[^>]*>/g, '').match(/\/_next\/static\/[^"\\]+\.js/g));
    check(paths.size > 0, 'the page names no script');
    let bytes = 0;
    for (const path of paths) bytes += gzipSync(await (await fetch(url + path)).arrayBuffer()).length;
    report('JavaScript that the lab page needs before typing, compressed', bytes / 1_000, 'KB');
  });
}
