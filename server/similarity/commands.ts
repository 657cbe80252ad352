import { implement, signedIn } from '../command';
import { similarityProtocol } from '../protocol/similarity';
import { getReport } from './report';

export const similarityCommands = implement(similarityProtocol, { 'similarity:report': signedIn(getReport) });
