import { useEffect, useRef, type ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { Comparison } from './comparison';
import { HistoryPlot } from './plots';
import type { LabName } from './question';
import { countUnsolved, Questions, type CheckProps } from './questions';
import { RuleForm } from './rule';
import { Text } from './text';

/** `children` says what comes next, once the check is done. */
export function CheckCard({
  labs,
  children,
  ...props
}: CheckProps & { labs: LabName[]; children: ReactNode }): ReactNode {
  const { check } = props;
  const done = check.rule.model !== null;
  const stage = done ? 'done' : countUnsolved(check) === 0 ? 'solved' : 'open';
  const rule = useRef<HTMLDivElement>(null);
  const shownStage = useRef(stage);
  useEffect(() => {
    // The button that was just pressed has gone, and the keyboard's place with it.
    if (shownStage.current !== stage && document.activeElement === document.body)
      rule.current?.focus({ preventScroll: true });
    shownStage.current = stage;
  }, [stage]);

  return (
    <section aria-label={check.title} className="card">
      <div className="space-y-7 p-4 sm:p-6">
        <div className="space-y-3">
          <h2 className="text-xl">
            {check.title} {check.optional && <Badge>Optional</Badge>}
          </h2>
          {check.text && <Text>{check.text}</Text>}
          {check.plot && <HistoryPlot plot={check.plot} />}
        </div>
        <Questions {...props} labs={labs} />
      </div>
      <div ref={rule} tabIndex={-1} className="space-y-5 border-t p-4 outline-none sm:p-6">
        {done ? <Comparison rule={check.rule} whose="Your words" /> : <RuleForm {...props} />}
        {done && children}
      </div>
    </section>
  );
}
