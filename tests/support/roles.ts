/** `player` owns the run, `classmate` is another student, `outsider` is in no class, and `colleague` teaches elsewhere. */
export const ANYONE = [
  'spectator',
  'outsider',
  'colleague',
  'admin',
  'classmate',
  'player',
  'assistant',
  'instructor',
] as const;
export type Who = (typeof ANYONE)[number];
export const ACCOUNTS = ANYONE.slice(1);
export const CLASS: Who[] = ['classmate', 'player', 'assistant', 'instructor'];
export const STAFF: Who[] = ['assistant', 'instructor'];
export const HOST: Who[] = ['instructor'];
export const TEACHERS: Who[] = ['colleague', 'admin', 'instructor'];
