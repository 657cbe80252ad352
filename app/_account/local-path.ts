const HERE = 'http://arena.invalid';

/** The path in a `?next=` parameter, or the home page if it would lead off this site. */
export function localPath(next: unknown): string {
  if (typeof next !== 'string' || !URL.canParse(next, HERE)) return '/';
  const { origin, pathname, search } = new URL(next, HERE);
  return origin === HERE && /^\/(?!\/)/.test(pathname) ? pathname + search : '/';
}
