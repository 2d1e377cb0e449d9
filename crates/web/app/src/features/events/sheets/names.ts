/** What can be printed. */
export const SHEETS = {
  poster: 'Poster with the QR code',
  names: 'Pairings by name',
  boards: 'Pairings by board',
  slips: 'Result slips',
  standings: 'Standings',
  crosstable: 'Crosstable',
  links: "Players' own links",
};
