import { expect, test } from 'vitest';
import { readSettings } from '@/server/settings';

test.each(['http', '80.5', '-1', '65536', '0x50', '3000;'])('a PORT of %s is refused by name', (PORT) => {
  expect(() => readSettings({ PORT })).toThrow(`PORT must be a whole number up to 65535, not "${PORT}".`);
});

test('an empty PORT means 3000, and spaces around one are ignored', () => {
  expect(['', ' 8080 ', '0'].map((PORT) => readSettings({ PORT }).port)).toEqual([3000, 8080, 0]);
});

test('a DATABASE_URL of another kind is refused without being repeated', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://me:hunter2@127.0.0.1/x' })).toThrow(
    /^DATABASE_URL must(?!.*hunter2)/,
  );
});

test('single sign-on that is half set, or not over HTTPS, is refused by name', () => {
  const client = { HOLDOUT_OIDC_CLIENT_ID: 'arena', HOLDOUT_OIDC_CLIENT_SECRET: 'secret' };
  const withIssuer = (HOLDOUT_OIDC_ISSUER: string) => readSettings({ ...process.env, ...client, HOLDOUT_OIDC_ISSUER });
  expect(() => withIssuer('')).toThrow('also needs HOLDOUT_OIDC_ISSUER');
  for (const issuer of ['id.example.edu', 'http://id.example.edu', 'http://localhost.example.edu'])
    expect(() => withIssuer(issuer)).toThrow('must be an https:// address');
  expect(withIssuer('https://id.example.edu/realm').signOn).toMatchObject({ clientId: 'arena' });
});
