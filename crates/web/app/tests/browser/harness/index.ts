export * from './hall';
export * from './page';
