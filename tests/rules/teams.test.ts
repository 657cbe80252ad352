import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealTeams } from '@/server/rules/teams';

test('dealing puts everyone in one team, of even sizes, and leaves nobody alone who has company', () => {
  const keys = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(keys, fc.integer({ min: 2, max: 20 }), (draws, size) => {
      const people = draws.map((_, index) => index);
      const left = [...draws];
      const teams = dealTeams(people, size, () => left.pop()!);
      const sizes = teams.map(({ length }) => length);
      expect(teams.flat().sort((a, b) => a - b)).toEqual(people);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.min(2, people.length));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(size === 2 && people.length % 2 ? 3 : size);
    }),
  );
});

test('the random numbers decide who is with whom', () => {
  const deal = (...keys: number[]) => dealTeams([...'abcd'], 2, () => keys.shift()!).map((team) => team.join(''));
  expect(deal(0.1, 0.2, 0.3, 0.4)).toEqual(['ac', 'bd']);
  expect(deal(0.1, 0.3, 0.2, 0.4)).toEqual(['ab', 'cd']);
});
