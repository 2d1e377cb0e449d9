/** The clocks at which one tap looks for a game: minutes, and the seconds that each move adds. */
export const USUAL_CLOCKS: readonly string[] = ['3+2', '5+3', '10+5', '15+10'];
