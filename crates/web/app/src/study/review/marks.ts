import { t } from '../../words';
import { withWords, wordsOf } from '../comment';
import { JUDGEMENTS, ratesMove, type Judgement } from '../words';

interface Marks {
  nags: number[];
  comment: string | null;
}

const verdictOf = (judgement: Judgement): string => t(`study-comment-${judgement}`);

/** The verdict that a comment starts with. One in another language counts as an annotator's words, and stays. */
function verdictIn(words: string): Judgement | undefined {
  return (Object.keys(JUDGEMENTS) as Judgement[]).find((judgement) => words.startsWith(verdictOf(judgement)));
}

function withoutVerdicts(words: string): string {
  const first = verdictIn(words);
  return first ? withoutVerdicts(words.slice(verdictOf(first).length).trimStart()) : words;
}

/** A move's glyphs and comment after a review. They replace an earlier review's, and never contradict an annotator's. */
export function marked({ nags, comment }: Marks, judgement: Judgement): Marks {
  const words = wordsOf(comment);
  const earlier = verdictIn(words);
  const rating = nags.find(ratesMove);
  if (rating !== undefined && rating !== (earlier && JUDGEMENTS[earlier].nag)) return { nags, comment };
  return {
    nags: [JUDGEMENTS[judgement].nag, ...nags.filter((nag) => !ratesMove(nag))],
    comment: withWords(comment, `${verdictOf(judgement)} ${withoutVerdicts(words)}`),
  };
}
