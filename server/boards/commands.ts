import { implement } from '../command';
import { boardProtocol } from '../protocol/boards';
import { unwatchBoard, watchBoard } from './watch';

export const boardCommands = implement(boardProtocol, { 'board:watch': watchBoard, 'board:unwatch': unwatchBoard });
