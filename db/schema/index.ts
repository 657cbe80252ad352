export * from './accounts';
export * from './arena';
export * from './authoring';
export * from './checkpoints';
export * from './classes';
export * from './labs';
export * from './runs';
export * from './tournaments';
