import type { User } from 'next-auth';
import type { OAuthConfig } from 'next-auth/providers/oauth';
import type { SignOnSettings } from '../settings';
import type { Identity } from './identities';

interface Claims {
  iss?: string;
  sub?: string;
  email?: unknown;
  email_verified?: unknown;
}

export function identityOf({ iss, sub, email, email_verified: verified }: Claims): Identity {
  if (!iss || !sub) throw new Error('The provider named no issuer or no subject.');
  // Some providers send the flag as text.
  const vouched = typeof email === 'string' && (verified === true || verified === 'true');
  return { issuer: iss, subject: sub, email: (vouched && email.trim().toLowerCase()) || null };
}

export function signOnProvider({ issuer, clientId, clientSecret, name }: SignOnSettings): OAuthConfig<Claims> {
  return {
    id: 'oidc',
    type: 'oauth',
    name,
    clientId,
    clientSecret,
    wellKnown: `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
    authorization: { params: { scope: 'openid email' } },
    checks: ['pkce', 'state', 'nonce'],
    idToken: true,
    httpOptions: { timeout: 15_000 },
    userinfo: {
      // The standard lets a provider keep the address out of the token, and give it only when asked.
      async request({ tokens, client }) {
        const set = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = set.claims();
        const complete = 'email_verified' in claims || !client.issuer.metadata.userinfo_endpoint;
        return complete ? claims : { ...(await client.userinfo(set)), iss: claims.iss };
      },
    },
    // A placeholder, until the signIn callback has found the account.
    profile: ({ sub }) => ({ id: sub }) as User,
  };
}
