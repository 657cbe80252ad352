import { implement, signedIn } from '../command';
import { tournamentProtocol } from '../protocol/tournaments';
import { addTime, endTournament, pauseTournament, startTournament } from './clocks';
import { getEntrant, unwatchTournament, watchConsole } from './console';
import { overridePoints, voidLab } from './corrections';
import { cloneTournament, createTournament, deleteTournament, readSettings, updateTournament } from './create';
import { getDebrief } from './debrief';
import { disqualify, grantMakeUp, rehearse, setTeams } from './entrants';
import { getLobby } from './lobby';
import { announce, answerQuestion, askQuestion } from './messages';
import { publish, reveal } from './publish';
import { applyRejudge, prepareRejudge, previewRejudge, undoRejudge } from './rejudge';
import { downloadResults, getResults } from './results';
import { watchTournament } from './show';
import { warmUp } from './warm-up';

export const tournamentCommands = implement(tournamentProtocol, {
  'tournament:create': signedIn(createTournament),
  'tournament:settings': signedIn(readSettings),
  'tournament:update': signedIn(updateTournament),
  'tournament:clone': signedIn(cloneTournament),
  'tournament:delete': signedIn(deleteTournament),
  'tournament:teams': signedIn(setTeams),
  'tournament:get': signedIn(getLobby),
  'tournament:warm-up': signedIn(warmUp),
  'tournament:ask': signedIn(askQuestion),
  'tournament:watch': watchTournament,
  'tournament:unwatch': unwatchTournament,
  'tournament:debrief': signedIn(getDebrief),
  'tournament:console': signedIn(watchConsole),
  'tournament:entrant': signedIn(getEntrant),
  'tournament:start': signedIn(startTournament),
  'tournament:pause': signedIn(pauseTournament),
  'tournament:add-time': signedIn(addTime),
  'tournament:end': signedIn(endTournament),
  'tournament:announce': signedIn(announce),
  'tournament:answer': signedIn(answerQuestion),
  'tournament:disqualify': signedIn(disqualify),
  'tournament:make-up': signedIn(grantMakeUp),
  'tournament:rehearse': signedIn(rehearse),
  'tournament:reveal': signedIn(reveal),
  'tournament:publish': signedIn(publish),
  'tournament:results': signedIn(getResults),
  'tournament:results-csv': signedIn(downloadResults),
  'tournament:void': signedIn(voidLab),
  'tournament:override': signedIn(overridePoints),
  'rejudge:prepare': signedIn(prepareRejudge),
  'rejudge:preview': signedIn(previewRejudge),
  'rejudge:apply': signedIn(applyRejudge),
  'rejudge:undo': signedIn(undoRejudge),
});
