// The modules that plugins/art.ts makes.
declare module 'art:*' {
  const art: import('./ui/art').Art;
  export default art;
}
declare module 'arts:*' {
  const arts: Record<string, import('./ui/art').Art>;
  export default arts;
}
