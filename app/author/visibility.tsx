import type { ReactNode } from 'react';
import type { OwnLab } from '@/server/authoring/view';
import { Badge } from '../_ui/badge';

const WORDS = { private: 'Private', class: 'Published to a class', open: 'In the open arena' };

export function VisibilityBadge({ visibility }: Pick<OwnLab, 'visibility'>): ReactNode {
  return <Badge tone={visibility === 'private' ? 'neutral' : 'accent'}>{WORDS[visibility]}</Badge>;
}
