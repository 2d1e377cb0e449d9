import figures from 'arts:figure/chess-king,chess-queen,chess-rook,chess-bishop,chess-knight,chess-pawn';
import type { Art } from '../../ui/art';

const NAMES = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };
const FILLS = { w: '#fff', b: '#26262b' };
/** Round a figure of 512 units. The pawn gets more, since it is drawn as tall as the king. */
const BOXES = { piece: '-60 -60 632 632', pawn: '-130 -195 772 772' };

function outlined(name: string, fill: string): Art {
  const figure = figures[`chess-${name}`]?.body ?? '';
  return {
    body: `<g color="#000" stroke="#000" stroke-width="34" stroke-linejoin="round">${figure}</g><g color="${fill}">${figure}</g>`,
    box: name === 'pawn' ? BOXES.pawn : BOXES.piece,
  };
}

export default Object.fromEntries(
  Object.entries(FILLS).flatMap(([colour, fill]) =>
    Object.entries(NAMES).map(([letter, name]) => [colour + letter, outlined(name, fill)]),
  ),
);
