/**
 * Deals people at random into teams of at most `size` that differ by one member at most. Rather than leave someone
 * alone among pairs, it makes one team of three.
 */
export function dealTeams<Person>(people: Person[], size: number, random: () => number): Person[][] {
  const shuffled = people
    .map((person) => ({ person, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ person }) => person);
  const count = Math.min(Math.ceil(people.length / size), Math.max(1, Math.floor(people.length / 2)));
  return Array.from({ length: count }, (_, team) => shuffled.filter((_, seat) => seat % count === team));
}
