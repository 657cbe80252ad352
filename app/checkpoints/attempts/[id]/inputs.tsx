import { ArrowDown, ArrowUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { buttonClass } from '@/app/_ui/button';
import { controlClass } from '@/app/_ui/field';
import { count } from '@/app/_ui/format';
import { linearScale } from '@/app/_ui/plot/scale';
import type { QuestionView } from '@/server/checkpoints/view';
import { CHECKPOINT_LIMITS } from '@/server/rules/limits';
import { Trace } from './plots';
import { Text } from './text';

interface InputProps<Value> {
  question: QuestionView;
  value: Value;
  onChange: (value: Value) => void;
}

export function TypedInput({
  question,
  value,
  onChange,
  labelId,
}: InputProps<string> & { labelId: string }): ReactNode {
  const { type, decimals, unit, marked } = question;
  const hintId = useId();
  const precision =
    decimals === 0 ? 'to the nearest whole number' : decimals && `to ${count(decimals, 'decimal place')}`;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {/* Not a number field: a phone's number pad has no minus, brackets or slash. */}
      <input
        value={value}
        onChange={(event) => onChange(event.target.value)}
        readOnly={marked?.right}
        maxLength={CHECKPOINT_LIMITS.typedCharacters}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-labelledby={labelId}
        aria-describedby={hintId}
        className={`${controlClass} h-10 w-40 tabular-nums read-only:border-line read-only:bg-sunken`}
      />
      <span id={hintId} className="text-sm text-muted">
        {type === 'shape' ? 'such as (12, 5) or 12x5' : [unit, precision].filter(Boolean).join(', ')}
      </span>
    </div>
  );
}

export function ChoiceInput({ question: { type, options, marked }, value, onChange }: InputProps<number[]>): ReactNode {
  const name = useId();
  const y = linearScale([0, ...options.flatMap(({ trace }) => trace ?? [])]);
  const toggled = (index: number): number[] =>
    value.includes(index) ? value.filter((other) => other !== index) : [...value, index].sort((a, b) => a - b);
  return (
    <div className="space-y-1.5">
      {options.map(({ text, trace }, index) => (
        <label
          key={text}
          className="flex items-center gap-3 rounded-lg border px-3 py-2 text-sm has-checked:border-accent has-checked:bg-accent-soft has-enabled:cursor-pointer has-enabled:hover:border-edge has-disabled:not-has-checked:text-muted"
        >
          <input
            type={type === 'choice' ? 'radio' : 'checkbox'}
            name={name}
            checked={value.includes(index)}
            disabled={marked?.right}
            onChange={() => onChange(type === 'choice' ? [index] : toggled(index))}
            className="size-4 shrink-0"
          />
          <Text className="min-w-0 flex-1">{text}</Text>
          {trace && <Trace values={trace} y={y} />}
        </label>
      ))}
    </div>
  );
}

const MOVES = [
  { by: -1, label: 'Move up', Icon: ArrowUp },
  { by: 1, label: 'Move down', Icon: ArrowDown },
];

/** Buttons and not dragging, so that a keyboard, a thumb and a screen reader all do it the same way. */
export function OrderInput({ question: { options, marked }, value, onChange }: InputProps<number[]>): ReactNode {
  const id = useId();
  const [said, say] = useState('');
  function move(from: number, to: number, button: HTMLElement): void {
    if (value[to] === undefined) return;
    flushSync(() => onChange(value.with(from, value[to]!).with(to, value[from]!)));
    // A row that React moves is taken out of the page for a moment, and loses the focus.
    button.focus();
    say(`Moved to place ${to + 1} of ${value.length}`);
  }
  return (
    <>
      <ol className="space-y-1.5">
        {value.map((step, place) => (
          <li key={step} className="flex min-h-12 items-center gap-1 rounded-lg border py-1 pr-1 pl-3 text-sm">
            <span className="w-5 shrink-0 font-semibold text-muted tabular-nums">{place + 1}</span>
            <div id={`${id}-${step}`} className="min-w-0 flex-1">
              <Text>{options[step]!.text}</Text>
            </div>
            {!marked?.right &&
              MOVES.map(({ by, label, Icon }) => (
                <button
                  key={by}
                  type="button"
                  aria-label={label}
                  aria-describedby={`${id}-${step}`}
                  aria-disabled={value[place + by] === undefined}
                  onClick={(event) => move(place, place + by, event.currentTarget)}
                  className={buttonClass({ variant: 'ghost', className: 'w-10 px-0! aria-disabled:opacity-30' })}
                >
                  <Icon />
                </button>
              ))}
          </li>
        ))}
      </ol>
      <p aria-live="polite" className="sr-only">
        {said}
      </p>
    </>
  );
}
