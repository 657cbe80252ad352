import { memo } from 'react';
import { Markdown } from '@/app/_ui/markdown';

/** Feedback arrives over the socket, so Markdown is rendered in the browser here: once, and not at every key. */
export const Text = memo(Markdown);
