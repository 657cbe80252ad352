'use client';

import { useState, type ReactNode } from 'react';
import type { CheckpointSummary } from '@/server/checkpoints/completion';
import type { LabSummary } from '@/server/runs/lab-list';
import { Button } from '../_ui/button';
import { DIFFICULTY_NAMES } from '../_ui/difficulty';
import { EmptyState } from '../_ui/empty-state';
import { CheckField, Field, SelectField } from '../_ui/field';
import { count } from '../_ui/format';
import { Section } from '../_ui/page-frame';
import { isCompleted } from '../checkpoints/standing';
import { CheckpointRow } from './checkpoint-row';
import { LabRow } from './lab-row';
import { isPassed, pathOf } from './standing';

const NO_FILTER = { words: '', topic: '', difficulty: '', toDo: false };

function hasWords(text: string, words: string): boolean {
  return words
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
}

function matches(lab: LabSummary, { words, topic, difficulty, toDo }: typeof NO_FILTER): boolean {
  return (
    hasWords(`${lab.title} ${lab.summary} ${lab.topic}`, words) &&
    [lab.topic, ''].includes(topic) &&
    [lab.difficulty, ''].includes(difficulty) &&
    !(toDo && isPassed(lab))
  );
}

/** A checkpoint has neither a topic nor a difficulty. */
function matchesCheckpoint(one: CheckpointSummary, { words, topic, difficulty, toDo }: typeof NO_FILTER): boolean {
  return (
    hasWords(`${one.title} ${one.summary} checkpoint`, words) && !topic && !difficulty && !(toDo && isCompleted(one))
  );
}

export function LabPath({ labs, checkpoints }: { labs: LabSummary[]; checkpoints: CheckpointSummary[] }): ReactNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const narrow = (change: Partial<typeof NO_FILTER>): void => setFilter({ ...filter, ...change });
  const shown = labs.filter((lab) => matches(lab, filter));
  const stops = pathOf(labs, checkpoints)
    .filter((stop) => ('lab' in stop ? shown.includes(stop.lab) : matchesCheckpoint(stop.checkpoint, filter)))
    .map((stop) =>
      'lab' in stop ? (
        <LabRow key={stop.lab.slug} {...stop} />
      ) : (
        <CheckpointRow key={`checkpoint ${stop.checkpoint.id}`} {...stop} />
      ),
    );
  const tally =
    shown.length < labs.length
      ? `${shown.length} of ${count(labs.length, 'lab')}`
      : `${count(labs.length, 'lab')}, in a good order to learn them`;

  const filters = (
    <div role="search" className="flex flex-wrap items-center gap-2">
      {labs.some(isPassed) && (
        <CheckField
          label="Still to do"
          checked={filter.toDo}
          onChange={(event) => narrow({ toDo: event.target.checked })}
          className="mr-2"
        />
      )}
      <Field
        label="Search the labs"
        hideLabel
        type="search"
        placeholder="Search"
        value={filter.words}
        onChange={(event) => narrow({ words: event.target.value })}
        className="max-sm:w-full sm:text-sm"
      />
      <SelectField
        label="Topic"
        hideLabel
        value={filter.topic}
        onChange={(event) => narrow({ topic: event.target.value })}
        className="max-sm:flex-1"
      >
        <option value="">Any topic</option>
        {[...new Set(labs.map(({ topic }) => topic))].map((topic) => (
          <option key={topic}>{topic}</option>
        ))}
      </SelectField>
      <SelectField
        label="Difficulty"
        hideLabel
        value={filter.difficulty}
        onChange={(event) => narrow({ difficulty: event.target.value })}
        className="max-sm:flex-1"
      >
        <option value="">Any difficulty</option>
        {Object.entries(DIFFICULTY_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </SelectField>
    </div>
  );

  return (
    <div id="path" className="mx-auto w-full max-w-6xl px-4 py-10 sm:px-6">
      <Section title="The learning path" lead={<span role="status">{tally}</span>} actions={filters}>
        {stops.length > 0 ? (
          <ol aria-label="Labs" className="card">
            {stops}
          </ol>
        ) : labs.length > 0 ? (
          <EmptyState
            title="No lab matches"
            action={<Button onClick={() => setFilter(NO_FILTER)}>Clear the filters</Button>}
          />
        ) : (
          <EmptyState title="No labs yet">Labs appear here when an instructor opens them.</EmptyState>
        )}
      </Section>
    </div>
  );
}
