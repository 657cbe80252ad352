export * from './accounts';
export * from './arena';
export * from './classes';
export * from './labs';
export * from './runs';
export * from './tournaments';
