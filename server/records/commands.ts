import { implement, signedIn } from '../command';
import { recordProtocol } from '../protocol/records';
import { compareSubmissions } from './compare';
import { listSubmissions } from './list';
import { downloadRecord, getRecord } from './record';
import { downloadTraining } from './train-csv';

export const recordCommands = implement(recordProtocol, {
  'submission:record': signedIn(getRecord),
  'submission:record-json': signedIn(downloadRecord),
  'submission:compare': signedIn(compareSubmissions),
  'submission:list': signedIn(listSubmissions),
  'lab:train-csv': downloadTraining,
});
