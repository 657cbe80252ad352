import { MessageSquare } from 'lucide-react';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { refusedPage } from '@/app/_live/refused';
import { ask } from '@/app/_live/server';
import { Badge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/button';
import { CodeView } from '@/app/_ui/code-view';
import { formatPoints, formatScore, LANGUAGE_NAMES } from '@/app/_ui/format';
import { LocalTime } from '@/app/_ui/local-time';
import { Page, Stat } from '@/app/_ui/page-frame';
import { VerdictBadge } from '@/app/_ui/verdict';
import { Printout } from '@/app/labs/[slug]/_feedback/printout';
import type { AboutSubmission } from '@/server/grades/submission';
import { Comments } from '../comments';

export const metadata: Metadata = { title: 'Submission' };

function Siblings({ siblings, currentId }: Pick<AboutSubmission, 'siblings'> & { currentId: string }): ReactNode {
  if (siblings.length < 2) return null;
  return (
    <nav aria-label="Submissions of this run" className="flex flex-wrap gap-1.5">
      {siblings.map(({ id, counts, commented }, index) => (
        <ButtonLink
          key={id}
          href={`/submissions/${id}`}
          size="sm"
          variant={id === currentId ? 'primary' : 'secondary'}
          aria-current={id === currentId ? 'page' : undefined}
        >
          {index + 1}
          {counts && ' · counts'}
          {commented && <MessageSquare role="img" aria-hidden={false} aria-label="has comments" />}
        </ButtonLink>
      ))}
    </nav>
  );
}

export default async function SubmissionPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const input = { submissionId: id };
  const [found, about, comments] = await Promise.all([
    ask('submission:get', input),
    ask('submission:about', input),
    ask('comment:list', input),
  ]);
  if (!found.ok) return refusedPage(found, `/submissions/${id}`);
  if (!about.ok) return refusedPage(about, `/submissions/${id}`);
  const { submission } = found;
  const { lab, tournament, handles, siblings, final, overridden } = about;
  const outOf = (points: number): string => `${formatPoints(points)} of ${formatPoints(lab.points)}`;
  return (
    <Page
      width="medium"
      above={
        tournament && (
          <Link href={`/classes/${tournament.classId}/grades`} prefetch={false} className="link">
            ← Grades
          </Link>
        )
      }
      title={`${lab.title}: submission ${submission.number}`}
      lead={
        <>
          {[handles.join(', '), tournament?.title ?? 'Practice', LANGUAGE_NAMES[submission.language]].join(' · ')} ·{' '}
          <LocalTime at={submission.receivedAt} />
        </>
      }
      actions={
        <>
          <VerdictBadge verdict={submission.verdict} />
          {siblings.some((one) => one.id === submission.id && one.counts) && <Badge tone="good">Counts</Badge>}
        </>
      }
    >
      <Siblings siblings={siblings} currentId={submission.id} />
      {(submission.points !== null || overridden !== null) && (
        <dl className="flex flex-wrap gap-x-10 gap-y-3 card px-5 py-4">
          {overridden !== null && <Stat label="Set by an instructor">{outOf(overridden)}</Stat>}
          {final && <Stat label="Final points">{outOf(final.points)}</Stat>}
          {final && <Stat label="Final score">{formatScore(final.score)}</Stat>}
          {submission.points !== null && <Stat label="Live points">{outOf(submission.points)}</Stat>}
          {submission.points !== null && <Stat label="Live score">{formatScore(submission.score)}</Stat>}
        </dl>
      )}
      <Comments key={id} submissionId={submission.id} initial={comments.ok ? comments : undefined} />
      <div className="space-y-3">
        <h2 className="text-lg">Code</h2>
        {submission.note && <p className="text-sm wrap-anywhere">{submission.note}</p>}
        <CodeView code={submission.code} language={submission.language} />
        <Printout {...submission} />
      </div>
    </Page>
  );
}
