export const ROLES = ['student', 'instructor', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** In order of power. */
export const CLASS_ROLES = ['student', 'assistant', 'instructor'] as const;
export type ClassRole = (typeof CLASS_ROLES)[number];

export interface Account {
  id: string;
  handle: string;
  role: Role;
}

export function atLeast(role: ClassRole, needed: ClassRole): boolean {
  return CLASS_ROLES.indexOf(role) >= CLASS_ROLES.indexOf(needed);
}
