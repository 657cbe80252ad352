import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

const POLICY = [
  "default-src 'self'",
  // KaTeX, the editor and the charts set styles inline. No style can fetch anything from elsewhere.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join('; ');

const ALWAYS = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  // One-time links and unlisted boards keep their secret in the address.
  'referrer-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
};

const OVER_HTTPS = { 'strict-transport-security': 'max-age=15552000', 'cross-origin-opener-policy': 'same-origin' };

/** A client that lies in X-Forwarded-Proto changes only the answer to itself, so no proxy has to be named as trusted. */
export function setSecurityHeaders(request: IncomingMessage, response: ServerResponse): void {
  const policy = `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'; ${POLICY}`;
  // Next.js looks here for the nonce to put on its scripts.
  request.headers['content-security-policy'] = policy;
  // A chain of proxies makes a list, of which the first entry is the browser's. next-auth reads this too.
  const https = /^https\b/i.test(String(request.headers['x-forwarded-proto']));
  request.headers['x-forwarded-proto'] = https ? 'https' : 'http';
  const headers = { ...ALWAYS, ...(https && OVER_HTTPS), 'content-security-policy': policy };
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}
