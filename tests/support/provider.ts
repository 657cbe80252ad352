import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import Provider from 'oidc-provider';

/** A real OpenID Connect provider on loopback, with a form that takes any login. `people` holds each one's claims. */
export async function startProvider(arenaUrl: string) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  // By another name than the arena's, so that the browser treats the two as different sites.
  const issuer = `http://localhost:${(http.address() as AddressInfo).port}`;
  const people: Record<string, object> = {};
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'arena', client_secret: 'secret', redirect_uris: [`${arenaUrl}/api/auth/callback/oidc`] }],
    claims: { openid: ['sub', 'name', 'preferred_username'], email: ['email', 'email_verified'] },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
    features: { devInteractions: { enabled: false } },
    cookies: { keys: ['test'] },
    jwks: { keys: [key] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });
  const serve = provider.callback();
  http.on('request', async (request, response) => {
    if (!request.url!.startsWith('/interaction/')) return serve(request, response);
    const form = '<form method="post"><input name="login" aria-label="Login"></form>';
    const { prompt, session } = await provider.interactionDetails(request, response);
    if (prompt.name === 'login' && request.method === 'GET')
      return response.setHeader('content-type', 'text/html').end(form);
    const accountId =
      prompt.name === 'login' ? new URLSearchParams(await text(request)).get('login') : session!.accountId;
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: 'arena' });
    grant.addOIDCScope('openid email');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return {
    people,
    settings: {
      HOLDOUT_OIDC_ISSUER: issuer,
      HOLDOUT_OIDC_CLIENT_ID: 'arena',
      HOLDOUT_OIDC_CLIENT_SECRET: 'secret',
      HOLDOUT_OIDC_NAME: 'Sample University',
    },
    stop: () => void http.close().closeAllConnections(),
  };
}

/** Presses the page's button for the provider, and signs in there. An empty login cancels. */
export async function signOn(page: Page, login: string) {
  await page.getByRole('button', { name: 'Sample University' }).click();
  await page.getByLabel('Login', { exact: true }).fill(login);
  await page.keyboard.press('Enter');
  await page.getByRole('main').waitFor();
}
