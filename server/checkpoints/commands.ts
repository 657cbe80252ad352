import { implement, signedIn } from '../command';
import { checkpointProtocol } from '../protocol/checkpoints';
import { answer, explain, getAttempt, startAttempt } from './attempts';
import { getCompletion, listCheckpoints } from './completion';
import { downloadCheckpoint, uploadCheckpoint, withdrawCheckpoint } from './files';
import { getResults } from './results';

export const checkpointCommands = implement(checkpointProtocol, {
  'checkpoint:list': listCheckpoints,
  'checkpoint:start': signedIn(startAttempt),
  'checkpoint:attempt': signedIn(getAttempt),
  'checkpoint:answer': signedIn(answer),
  'checkpoint:explain': signedIn(explain),
  'checkpoint:completion': signedIn(getCompletion),
  'checkpoint:results': signedIn(getResults),
  'checkpoint:upload': signedIn(uploadCheckpoint),
  'checkpoint:withdraw': signedIn(withdrawCheckpoint),
  'checkpoint:download': signedIn(downloadCheckpoint),
});
