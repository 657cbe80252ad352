import type { ReactNode } from 'react';
import { LabPath } from './_home/lab-path';
import { Pitch } from './_home/pitch';
import { Progress } from './_home/progress';
import { refusedPage } from './_live/refused';
import { ask, viewer } from './_live/server';

export default async function HomePage(): Promise<ReactNode> {
  const [account, list, reviews] = await Promise.all([viewer(), ask('lab:list', {}), ask('checkpoint:list', {})]);
  if (!list.ok) return refusedPage(list, '/');
  if (!reviews.ok) return refusedPage(reviews, '/');
  const { labs } = list;
  const { checkpoints } = reviews;
  const begun = labs.some(({ best, running }) => best || running) || checkpoints.some(({ attempts }) => attempts[0]);
  return (
    <>
      <div className="border-b graph-paper">
        <div className="mx-auto max-w-6xl px-4 py-10 sm:px-6">
          {account && begun ? <Progress labs={labs} checkpoints={checkpoints} /> : <Pitch first={labs[0]} />}
        </div>
      </div>
      <LabPath labs={labs} checkpoints={checkpoints} />
    </>
  );
}
