import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '../../../_live/refused';
import { ask } from '../../../_live/server';
import { LabEditor } from './lab-editor';

export const metadata: Metadata = { title: 'Edit a lab' };

export default async function EditLabPage({ params }: { params: Promise<{ lab: string }> }): Promise<ReactNode> {
  const { lab } = await params;
  const [own, joined] = await Promise.all([ask('author:get', { lab }), ask('class:list', {})]);
  if (!own.ok) return refusedPage(own, `/author/edit/${lab}`);
  const classes = joined.ok ? joined.classes.filter(({ role }) => role === 'instructor') : [];
  return <LabEditor key={lab} initial={own.lab} classes={classes} />;
}
