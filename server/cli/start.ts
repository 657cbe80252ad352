import { adminLink } from '../accounts/sign-up';
import { launch } from '../serve/launch';
import { runUntilStopped } from '../serve/lifetime';
import { readSettings } from '../settings';

export function start(options: { lan?: boolean; judge: boolean }): Promise<never> {
  return runUntilStopped(async (defer) => {
    const { arena, pages, urls, serve } = await launch(readSettings(), options, defer);
    const link = await adminLink(arena.db, arena.now());
    serve(pages);
    if (link) console.log(`\nCreate the admin account (this link works once): ${urls[0]}${link}`);
    console.log(`\nHoldout is running at ${urls.join(' and ')}`);
  });
}
