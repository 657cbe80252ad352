import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

export const FIRST_LAB = 'robust-sensor-calibration';

export type Client = Awaited<ReturnType<typeof connectClient>>;

/** A real socket that remembers everything it receives. */
export async function connectClient(url: string, token?: string, options: object = {}) {
  const socket = io(url, {
    auth: token ? { token } : {},
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 250,
    ...options,
  });
  const pushes: { event: string; payload: any }[] = [];
  const answers: any[] = [];
  socket.onAny((event, payload) => pushes.push({ event, payload }));
  await new Promise((resolve, reject) => socket.once('connect', () => resolve(null)).once('connect_error', reject));

  async function send(name: string, input: unknown = {}): Promise<any> {
    const answer = await socket.timeout(100_000).emitWithAck(name, input);
    answers.push(answer);
    return answer;
  }

  /** Sends a command that is expected to succeed. */
  async function must(name: string, input: unknown = {}): Promise<any> {
    const answer = await send(name, input);
    if (!answer.ok) throw new Error(`${name} was refused: ${answer.code}: ${answer.message}`);
    return answer;
  }

  /** The first push of this kind that matches, whether it has come already or is still to come. */
  function pushed(event: string, matches: (payload: any) => boolean = () => true): Promise<any> {
    const past = pushes.find((push) => push.event === event && matches(push.payload));
    if (past) return Promise.resolve(past.payload);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No matching ${event} came.`)), 90_000).unref();
      socket.on(event, function listener(payload) {
        if (!matches(payload)) return;
        socket.off(event, listener);
        clearTimeout(timer);
        resolve(payload);
      });
    });
  }

  const submit = (runId: string, code: string, language = 'javascript', key: string = randomUUID()) =>
    send('run:submit', { runId, key, language, code });
  const judged = (submissionId: string) => pushed('submission:judged', (push) => push.submissionId === submissionId);

  /** Submits, and waits for the verdict. */
  async function score(runId: string, code: string, language = 'javascript') {
    return judged((await must('run:submit', { runId, key: randomUUID(), language, code })).submissionId);
  }

  const start = async (lab = FIRST_LAB, tournament?: string) => (await must('run:start', { lab, tournament })).run;

  return {
    socket,
    token,
    pushes,
    answers,
    send,
    must,
    pushed,
    submit,
    judged,
    score,
    start,
    close: () => void socket.close(),
  };
}
