import { implement, signedIn } from '../command';
import { gradeProtocol } from '../protocol/grades';
import { excuse, getGrades } from './book';
import { addComment, deleteComment, listComments, listUnread } from './comments';
import { downloadGrades, fillFile, previewFilling } from './export';
import { claim, ownClaim } from './roster/claim';
import { importRoster, previewRoster } from './roster/import';
import { getRoster, linkEntries, unlinkEntry } from './roster/links';
import { aboutSubmission } from './submission';

export const gradeCommands = implement(gradeProtocol, {
  'roster:get': signedIn(getRoster),
  'roster:preview': signedIn(previewRoster),
  'roster:import': signedIn(importRoster),
  'roster:mine': signedIn(ownClaim),
  'roster:claim': signedIn(claim),
  'roster:link': signedIn(linkEntries),
  'roster:unlink': signedIn(unlinkEntry),
  'grades:get': signedIn(getGrades),
  'grades:excuse': signedIn(excuse),
  'grades:csv': signedIn(downloadGrades),
  'grades:fill-preview': signedIn(previewFilling),
  'grades:fill': signedIn(fillFile),
  'submission:about': signedIn(aboutSubmission),
  'comment:list': signedIn(listComments),
  'comment:add': signedIn(addComment),
  'comment:delete': signedIn(deleteComment),
  'comment:unread': signedIn(listUnread),
});
