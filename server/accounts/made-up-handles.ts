import { randomInt } from 'node:crypto';

const QUALITIES = 'amber bold brisk calm clever coral eager gentle golden keen lively lucky merry nimble swift teal';
const ANIMALS = 'badger bison crane falcon gecko heron ibex koala lemur lynx marten otter panda puffin tapir wren';

function pick(words: string): string {
  const list = words.split(' ');
  return list[randomInt(list.length)] as string;
}

/** A handle that says nothing about its owner, such as `keen-otter-417`. */
export function makeUpHandle(): string {
  return `${pick(QUALITIES)}-${pick(ANIMALS)}-${randomInt(100, 1_000)}`;
}

export function isMadeUp(handle: string): boolean {
  return new RegExp(`^(${QUALITIES})-(${ANIMALS})-\\d{3}$`.replaceAll(' ', '|')).test(handle);
}
