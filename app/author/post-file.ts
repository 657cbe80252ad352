import type { CommandAnswer } from '@/server/api/commands';
import { LIMITS } from '@/server/rules/limits';
import { refuse, type Refusal } from '@/server/rules/refusal';
import { NO_ANSWER } from '../_live/no-answer';

const ROUTES = { 'author:upload': '/api/author/uploads', 'author:import': '/api/author/labs' };

/** Files go over HTTP, since a socket's messages are kept small. Never throws. */
export async function postFile<Name extends keyof typeof ROUTES>(
  name: Name,
  file: File,
): Promise<CommandAnswer<Name> | Refusal> {
  if (file.size > LIMITS.uploadBytes) {
    return refuse('bad-input', `${file.name} is over the limit of ${LIMITS.uploadBytes / 2 ** 20} MB.`);
  }
  return fetch(`${ROUTES[name]}?${new URLSearchParams({ name: file.name.slice(-200) })}`, {
    method: 'POST',
    body: file,
  })
    .then((response) => response.json())
    .catch(() => NO_ANSWER);
}
