import type { LabSpec } from '@/server/labs/types';

export function nameOfClass(spec: LabSpec, label: number): string {
  return spec.classes?.[label] ?? `Class ${label}`;
}
