import type { ClassRole, Role } from '@/server/rules/roles';

export const ROLE_NAMES: Record<ClassRole | Role, string> = {
  student: 'Student',
  assistant: 'Assistant',
  instructor: 'Instructor',
  admin: 'Admin',
};
