export { PHONE } from './chromium';
export * from './hall';
export * from './page';
export * from './words';
