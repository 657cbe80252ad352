import { Check, Lightbulb } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_ui/dialog';
import type { Coaching, CoachReport, Finding } from '@/server/protocol/coach';
import { Evidence } from './evidence';

interface CoachNotesProps {
  coaching: Coaching;
  report: CoachReport;
  /** The editor no longer holds the code that was tried. */
  stale: boolean;
}

function remarkOn({ coaching, report, stale }: CoachNotesProps): string | null {
  if (stale) return 'Your code has changed. Try it again to hear from the coach.';
  if (coaching === 'busy') return 'The judges are busy, so the coach sat this one out.';
  if (report.state === 'checking') return 'The coach is running your code on altered rows…';
  if (report.state === 'cut-short') return 'The coach didn’t finish its checks.';
  return report.checks.length === 0 ? 'The coach has nothing to add.' : null;
}

export default function CoachNotes(props: CoachNotesProps): ReactNode {
  const [opened, setOpened] = useState<Finding | null>(null);
  const checks = props.stale ? [] : props.report.checks;
  const findings = checks.flatMap((check) => ('finding' in check ? [check.finding] : []));
  const passed = checks.flatMap((check) => ('passed' in check ? [check.passed] : []));
  const remark = remarkOn(props);
  return (
    <>
      <div role="status" aria-label="Coach" className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
        {findings.map((finding) => (
          <button
            key={finding.title}
            type="button"
            onClick={() => setOpened(finding)}
            className="flex w-full animate-arrive items-center gap-2 rounded-lg bg-gold-soft px-3 py-1.5 text-left text-sm text-ink"
          >
            <Lightbulb className="size-4 shrink-0 text-gold" />
            <span className="flex-1 font-semibold">{finding.title}</span>
            <span className="shrink-0 underline">See why</span>
          </button>
        ))}
        {passed.map((words) => (
          <span key={words} className="flex items-center gap-1">
            <Check role="img" aria-hidden={false} aria-label="Passed:" className="size-3.5 text-good" />
            {words}
          </span>
        ))}
        {remark && <span>{remark}</span>}
      </div>
      <Dialog wide open={opened !== null} onClose={() => setOpened(null)} title={opened?.title ?? ''}>
        {opened && <Evidence finding={opened} />}
      </Dialog>
    </>
  );
}
