import { implement, signedIn } from '../command';
import { classProtocol } from '../protocol/classes';
import { createClass, getClass, getLog, listClasses, updateClass } from './classes';
import { joinClass, peekClass } from './join';
import { removeMember, renameMember, resetMember, setAnonymous, setClassRole, setMultiplier } from './people';

export const classCommands = implement(classProtocol, {
  'class:list': signedIn(listClasses),
  'class:create': signedIn(createClass),
  'class:get': signedIn(getClass),
  'class:update': signedIn(updateClass),
  'class:log': signedIn(getLog),
  'class:peek': peekClass,
  'class:join': joinClass,
  'member:anonymous': signedIn(setAnonymous),
  'member:set-role': signedIn(setClassRole),
  'member:rename': signedIn(renameMember),
  'member:remove': signedIn(removeMember),
  'member:reset': signedIn(resetMember),
  'member:multiplier': signedIn(setMultiplier),
});
