import { useState, type ComponentProps, type ReactNode } from 'react';
import { send } from '@/app/_live/socket';
import { Button } from '@/app/_ui/button';
import { ConfirmDialog } from '@/app/_ui/dialog';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import type { CommandInput, CommandName } from '@/server/api/commands';
import type { Answer } from '@/server/rules/refusal';
import { useConsole } from './console-context';

/** Preparing a rejudge draws and checks a lab first. */
const ACTION_TIMEOUT_MS = 90_000;

/** A command about this tournament, less the tournament. */
export type Order = {
  [Name in CommandName]: CommandInput<Name> extends { tournament: string }
    ? [name: Name, input: Omit<CommandInput<Name>, 'tournament'>]
    : never;
}[CommandName];

/** Stays busy until the console shows the result, so that a second press acts on what the first one did. */
function useOrder(): { give: (order: Order) => Promise<boolean>; busy: boolean; error: string | null } {
  const { tournament, acted } = useConsole();
  const [state, setState] = useState({ busy: false, error: null as string | null });
  async function give([name, input]: Order): Promise<boolean> {
    setState({ busy: true, error: null });
    const answer: Answer = await send(name, { ...input, tournament } as never, ACTION_TIMEOUT_MS);
    if (answer.ok) await acted();
    setState({ busy: false, error: answer.ok ? null : answer.message });
    return answer.ok;
  }
  return { give, ...state };
}

interface ActionButtonProps extends ComponentProps<typeof Button> {
  order: Order;
  confirm?: { title: string; words: string; button: string } | undefined;
  /** Most buttons turn into another one when pressed, so the second half of a double click is ignored. */
  repeatable?: boolean;
}

/** Goes in a wrapping flex row, where a refusal takes a line of its own. */
export function ActionButton({ order, confirm, repeatable, ...button }: ActionButtonProps): ReactNode {
  const { give, busy, error } = useOrder();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        {...button}
        busy={busy}
        onClick={({ detail }) => (detail <= 1 || repeatable) && (confirm ? setAsking(true) : give(order))}
      />
      {confirm && (
        <ConfirmDialog
          open={asking}
          onClose={() => setAsking(false)}
          title={confirm.title}
          confirm={confirm.button}
          danger
          busy={busy}
          onConfirm={() => give(order).then(() => setAsking(false))}
        >
          <p>{confirm.words}</p>
        </ConfirmDialog>
      )}
      <Notice tone="bad" className="order-last basis-full">
        {error}
      </Notice>
    </>
  );
}

interface ActionFormProps {
  order: (field: (name: string) => string) => Order;
  button: string;
  /** Said once it has worked. */
  done?: string;
  onDone?: () => void;
  children: ReactNode;
}

/** Fields in a wrapping row. What was typed stays after a refusal. */
export function ActionForm({ order, button, done, onDone, children }: ActionFormProps): ReactNode {
  const { give, busy, error } = useOrder();
  const [worked, setWorked] = useState(false);

  async function submit(field: (name: string) => string, form: HTMLFormElement): Promise<void> {
    setWorked(false);
    if (!(await give(order(field)))) return;
    form.reset();
    setWorked(true);
    onDone?.();
  }

  return (
    <Form busy={busy} onSend={submit} onInput={() => setWorked(false)} className="flex flex-wrap items-end gap-2">
      {children}
      <Button type="submit" busy={busy}>
        {button}
      </Button>
      <Notice tone={error ? 'bad' : 'good'} className="basis-full">
        {error ?? (worked && done)}
      </Notice>
    </Form>
  );
}
