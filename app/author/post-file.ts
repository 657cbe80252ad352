import type { CommandAnswer } from '@/server/api/commands';
import { LIMITS } from '@/server/rules/limits';
import { refuse, type Refusal } from '@/server/rules/refusal';
import { upload } from '../_live/upload';

const ROUTES = {
  'author:upload': '/api/author/uploads',
  'author:import': '/api/author/labs',
  'author:import-version': '/api/author/labs/{lab}/zip',
};

export async function postFile<Name extends keyof typeof ROUTES>(
  name: Name,
  file: File,
  edit?: { lab: string; revision: number },
): Promise<CommandAnswer<Name> | Refusal> {
  if (file.size > LIMITS.uploadBytes) {
    return refuse('bad-input', `${file.name} is over the limit of ${LIMITS.uploadBytes / 2 ** 20} MB.`);
  }
  return upload<Name>(
    ROUTES[name].replace('{lab}', edit?.lab ?? ''),
    { name: file.name.slice(-200), revision: edit?.revision },
    file,
  );
}
