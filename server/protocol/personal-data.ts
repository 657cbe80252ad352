import { z } from 'zod';
import { id, nothing, text, type Protocol } from './spec';

export const personalDataProtocol = {
  'account:export': { summary: 'What the arena holds about you', input: nothing, route: 'GET /api/account/export' },
  'admin:export': {
    summary: 'What the arena holds about an account',
    input: z.object({ userId: id }),
    route: 'GET /api/accounts/{userId}/export',
  },
  'admin:erase': {
    summary: "Delete an account and its work for good. `confirm` is the account's handle",
    input: z.object({ userId: id, confirm: text(100) }),
  },
} satisfies Protocol;
