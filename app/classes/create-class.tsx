'use client';

import type { ReactNode } from 'react';
import { useCommandThenGo } from '../_live/use-command-then-go';
import { Button } from '../_ui/button';
import { Field } from '../_ui/field';
import { Form } from '../_ui/form';
import { Notice } from '../_ui/notice';

export function CreateClass(): ReactNode {
  const create = useCommandThenGo('class:create', ({ classId }) => `/classes/${classId}`);
  return (
    <Form busy={create.busy} onSend={(field) => create.run({ name: field('name') })} className="space-y-3 card p-5">
      <h2 className="text-lg">Teach a class</h2>
      <Field label="Class name" name="name" placeholder="Machine Learning, autumn" maxLength={80} required />
      <Notice tone="bad">{create.error}</Notice>
      <Button type="submit" variant="primary" busy={create.busy} className="w-full">
        Create class
      </Button>
    </Form>
  );
}
