import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { Stat } from '@/app/_ui/page-frame';
import { fullPoints } from '../_stage/marks';
import { StandardClock } from '../_stage/standard-clock';
import { ActionButton } from './actions';
import { AddTime } from './add-time';
import { useConsole } from './console-context';
import { nextStep } from './next-step';

const END_NOW = {
  title: 'End the tournament now?',
  words:
    "Every clock stops for good, extra time included, and each player's last draft is submitted. You can't undo this.",
  button: 'Stop every clock',
};

function Counts(): ReactNode {
  const { view } = useConsole();
  const people = view.roster.flatMap(({ members }) => members);
  const full = fullPoints(view);
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2">
      <Stat label="Online">
        {people.filter(({ online }) => online).length} of {people.length}
      </Stat>
      {view.phase === 'lobby' ? (
        <Stat label="Warmed up">
          {people.filter(({ warmedUp }) => warmedUp).length} of {people.length}
        </Stat>
      ) : (
        <>
          <Stat label="Target met, live">
            {view.roster.filter(({ points }) => points === full).length} of {view.roster.length}
          </Stat>
          <Stat label="Submissions">{view.roster.reduce((sum, { submissions }) => sum + submissions, 0)}</Stat>
        </>
      )}
    </dl>
  );
}

export function Controls(): ReactNode {
  const { view, now, tournament, isInstructor } = useConsole();
  const [addingTime, setAddingTime] = useState(false);
  const { headline, note, main } = nextStep(view, now);
  const { phase, reveal, settled } = view;
  const inPlay = phase !== 'lobby' && !view.stopped;
  const mayPublish = isInstructor && settled && phase !== 'published' && main?.order[0] !== 'tournament:publish';

  return (
    <section aria-label="Controls" className="card">
      <div className="flex min-h-24 flex-wrap items-center gap-x-8 gap-y-3 px-5 py-4">
        <StandardClock times={view} now={now} className="text-4xl" />
        <div className="min-w-48 flex-1">
          <h2 aria-live="polite" className="text-xl">
            {headline}
          </h2>
          <p className="text-sm text-muted tabular-nums">
            {main && !isInstructor && !main.anyStaff ? 'An instructor takes the next step.' : note}
          </p>
        </div>
        {main && (isInstructor || main.anyStaff) && (
          <ActionButton
            variant="primary"
            size="lg"
            className="min-w-48 max-sm:w-full"
            order={main.order}
            repeatable={main.order[0] === 'tournament:reveal' && reveal !== null}
          >
            {main.label}
          </ActionButton>
        )}
        {phase === 'published' && (
          <ButtonLink variant="primary" size="lg" href={`/t/${tournament}/debrief`}>
            Open the debrief
          </ButtonLink>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-2 border-t px-5 py-3">
        <div className="mr-auto">
          <Counts />
        </div>
        {/* First, so that it never appears where another button has just been. */}
        {mayPublish && <ActionButton order={['tournament:publish', {}]}>Publish now</ActionButton>}
        {inPlay && <Button onClick={() => setAddingTime(true)}>Add time for all</Button>}
        {inPlay && isInstructor && (
          <ActionButton variant="danger" order={['tournament:end', {}]} confirm={END_NOW}>
            End now
          </ActionButton>
        )}
        {isInstructor && reveal && (
          <ActionButton
            repeatable
            disabled={reveal.step === 0}
            order={['tournament:reveal', { step: reveal.step - 1 }]}
          >
            Back a step
          </ActionButton>
        )}
      </div>
      <Dialog open={addingTime} onClose={() => setAddingTime(false)} title="Add time for all">
        <AddTime onDone={() => setAddingTime(false)} />
      </Dialog>
    </section>
  );
}
