import { serialize } from 'cookie';
import { encode } from 'next-auth/jwt';
import { COOKIE } from '../accounts/identify';
import { newSecret } from '../accounts/secrets';
import { readArenaSettings } from '../accounts/settings';
import type { Arena } from '../arena';
import type { PageHandler } from '../http/pages';

interface Door {
  pages: PageHandler;
  /** A path that signs a new account in, once, and leads to `next`. */
  link(userId: string, next: string): string;
}

/** Stands in front of the demo's pages. A real arena has no link that signs anybody in without a password. */
export function hostDoor(arena: Arena, pages: PageHandler): Door {
  const links = new Map<string, { userId: string; next: string; spent: boolean }>();
  return {
    link(userId, next) {
      const path = `/demo/${newSecret()}`;
      links.set(path, { userId, next, spent: false });
      return path;
    },
    async pages(request, response) {
      const link = request.method === 'GET' ? links.get(request.url ?? '') : undefined;
      if (!link) return pages(request, response);
      if (!link.spent) {
        link.spent = true;
        const { signInSecret: secret } = await readArenaSettings(arena.db);
        const session = await encode({ secret, token: { sub: link.userId, epoch: 0 } });
        response.setHeader('set-cookie', serialize(COOKIE, session, { path: '/', httpOnly: true, sameSite: 'lax' }));
      }
      response.writeHead(303, { location: link.next, 'cache-control': 'no-store' }).end();
    },
  };
}
