import type { CommandAnswer } from '@/server/api/commands';
import { LIMITS } from '@/server/rules/limits';
import { refuse, type Refusal } from '@/server/rules/refusal';
import { upload } from '../_live/upload';

const ROUTES = { 'author:upload': '/api/author/uploads', 'author:import': '/api/author/labs' };

export async function postFile<Name extends keyof typeof ROUTES>(
  name: Name,
  file: File,
): Promise<CommandAnswer<Name> | Refusal> {
  if (file.size > LIMITS.uploadBytes) {
    return refuse('bad-input', `${file.name} is over the limit of ${LIMITS.uploadBytes / 2 ** 20} MB.`);
  }
  return upload<Name>(ROUTES[name], { name: file.name.slice(-200) }, file);
}
