import { z } from 'zod';
import { id, slug, type Protocol } from './spec';

export const similarityProtocol = {
  'similarity:report': {
    summary: 'Pairs of entrants whose code on one lab is alike. It changes no result',
    input: z.object({ tournament: id, lab: slug.optional() }),
    route: 'GET /api/tournaments/{tournament}/similarity',
  },
} satisfies Protocol;
