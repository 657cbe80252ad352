import { implement, signedIn } from '../command';
import { runProtocol } from '../protocol/runs';
import { currentRun, saveDraft } from './desk';
import { finishRun, pickSubmission } from './finish';
import { listLabs } from './lab-list';
import { getLab } from './lab-view';
import { startRun } from './start';
import { submit } from './submit';
import { tryCode } from './try';
import { getRun, getSubmission } from './view';

export const runCommands = implement(runProtocol, {
  'lab:list': listLabs,
  'lab:get': getLab,
  'lab:try': signedIn(tryCode),
  'draft:save': signedIn(saveDraft),
  'run:current': signedIn(currentRun),
  'run:start': signedIn(startRun),
  'run:get': signedIn(getRun),
  'run:submit': signedIn(submit),
  'run:pick': signedIn(pickSubmission),
  'run:finish': signedIn(finishRun),
  'submission:get': signedIn(getSubmission),
});
