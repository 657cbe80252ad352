'use client';

import { useState, type ReactNode } from 'react';
import type { CommandResult } from '@/server/api/commands';
import { useAnswer, useCommand, usePush } from '../_live/hooks';
import { Button } from '../_ui/button';
import { ConfirmDialog } from '../_ui/dialog';
import { TextAreaField } from '../_ui/field';
import { Form } from '../_ui/form';
import { LocalTime } from '../_ui/local-time';
import { Notice } from '../_ui/notice';

type Listed = CommandResult<'comment:list'>;

const NONE: Listed = { ok: true, comments: [], mayComment: false };

/** Staff's comments on a submission. A student sees nothing until there is one. */
export function Comments({ submissionId, initial = NONE }: { submissionId: string; initial?: Listed }): ReactNode {
  const [{ comments, mayComment }, refresh] = useAnswer('comment:list', { submissionId }, initial);
  const [deletingId, setDeletingId] = useState<string | null>(null);
  const [add, remove] = [useCommand('comment:add'), useCommand('comment:delete')];
  // Asking marks them as read, which a hidden tab hasn't.
  usePush('comments:changed', (push) => push.submissionId === submissionId && !document.hidden && refresh());
  if (comments.length === 0 && !mayComment) return null;

  async function post(text: string, form: HTMLFormElement): Promise<void> {
    if (await add.run({ submissionId, text })) form.reset();
    await refresh();
  }

  async function confirmDelete(): Promise<void> {
    if (deletingId) await remove.run({ commentId: deletingId });
    await refresh();
    setDeletingId(null);
  }

  return (
    <section aria-label="Comments" className="space-y-3">
      <h2 className="text-lg">Comments</h2>
      {comments.map(({ id, author, at, text, deletable }) => (
        <article key={id} className="card px-4 py-2.5 text-sm">
          <div className="flex min-h-8 flex-wrap items-center gap-x-3">
            <bdi className="font-semibold">{author ?? 'Staff'}</bdi>
            <span className="mr-auto text-xs text-muted">
              <LocalTime at={at} />
            </span>
            {deletable && (
              <Button size="sm" variant="ghost" onClick={() => setDeletingId(id)}>
                Delete
              </Button>
            )}
          </div>
          <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
            {text}
          </p>
        </article>
      ))}
      {mayComment && (
        <Form busy={add.busy} onSend={(field, form) => post(field('text'), form)} className="space-y-2">
          <TextAreaField
            label="Your comment"
            name="text"
            rows={3}
            required
            maxLength={4_000}
            hint="The submission's author is told at once."
          />
          <Button type="submit" busy={add.busy}>
            Send the comment
          </Button>
        </Form>
      )}
      <Notice tone="bad">{add.error ?? remove.error}</Notice>
      <ConfirmDialog
        danger
        open={deletingId !== null}
        onClose={() => setDeletingId(null)}
        title="Delete this comment?"
        confirm="Delete it"
        busy={remove.busy}
        onConfirm={confirmDelete}
      >
        <p>The student may have read it already.</p>
      </ConfirmDialog>
    </section>
  );
}
