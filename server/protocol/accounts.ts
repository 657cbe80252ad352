import { z } from 'zod';
import { ROLES } from '../rules/roles';
import { id, nothing, requiredText, storable, text, type Protocol } from './spec';

export const handle = requiredText(32)
  .regex(/^[^\p{C}\p{Zl}\p{Zp}]*$/u, "can't hold control or invisible characters")
  .transform((value) => value.normalize('NFC').replace(/\s+/g, ' '));

export const password = storable.min(8, 'needs at least 8 characters').max(200, 'may have at most 200 characters');

const secret = requiredText(100);

export const accountProtocol = {
  'account:me': {
    summary: 'Who is signed in, and whether newcomers may sign up',
    input: nothing,
    output: z.object({
      account: z.object({ id: z.string(), handle: z.string(), role: z.enum(ROLES) }).nullable(),
      openSignUp: z.boolean(),
    }),
    route: 'GET /api/account',
  },
  'account:sign-up': {
    summary: 'Create an account. The ticket in the answer signs it in, once',
    input: z.object({ handle, password }),
  },
  'account:link': { summary: 'What a one-time link is for', input: z.object({ token: secret }) },
  'account:redeem': {
    summary: 'Use a one-time link: create the admin (with a handle), or set a new password',
    input: z.object({ token: secret, handle: handle.optional(), password }),
  },
  'account:password': {
    summary: 'Change your password, which ends your other sign-ins and revokes your API tokens',
    input: z.object({ current: storable.max(200), password }),
  },
  'account:ways-in': { summary: 'Whether you have a password, and single sign-on', input: nothing },
  'account:unlink': { summary: 'Stop using single sign-on for this account', input: nothing },
  'account:choose-handle': {
    summary: 'Replace the handle that your first sign-on made up',
    input: z.object({ handle }),
  },
  'token:list': { summary: 'Your API tokens', input: nothing },
  'token:create': { summary: 'Make an API token. It is shown once', input: z.object({ label: requiredText(60) }) },
  'token:sign-in': {
    summary: 'Make an API token with a handle and a password',
    input: z.object({ handle, password: storable.max(200), label: requiredText(60) }),
    output: z.object({ token: z.string() }),
  },
  'token:sign-out': { summary: 'Revoke the API token that is given', input: z.object({ token: secret }) },
  'token:revoke': { summary: 'Revoke an API token', input: z.object({ tokenId: id }) },
  'admin:accounts': { summary: 'Find accounts', input: z.object({ search: text(60).default('') }) },
  'admin:set-role': { summary: "Change an account's role", input: z.object({ userId: id, role: z.enum(ROLES) }) },
  'admin:reset': { summary: 'Make a one-time password link for an account', input: z.object({ userId: id }) },
  'admin:metrics': { summary: "This node's Prometheus metrics", input: nothing, route: 'GET /api/metrics' },
  'admin:settings': { summary: 'Switch open sign-up on or off', input: z.object({ openSignUp: z.boolean() }) },
} satisfies Protocol;
