import type { Schema } from '../../api/client';
import { t } from '../../words';
import { withWords, wordsOf } from '../comment';
import type { Study } from '../study.svelte';
import { JUDGEMENTS, ratesMove, type Judgement } from '../words';
import { reasonOf } from './findings';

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

/** The tree with the review's reasons among its comments, for a study, which keeps no verdicts. */
export function explained(study: Study): Schema<'Annotated'> {
  const tree = study.annotated();
  const nodes = tree.nodes.map((node, id) => {
    const { comment = null, verdict } = study.nodes[id] ?? {};
    const reason = verdict?.judgement && reasonOf(verdict, study.source.layout);
    if (!reason || comment?.includes(reason)) return node;
    return { ...node, comment: withWords(comment, `${wordsOf(comment)} ${reason}`) };
  });
  return { ...tree, nodes };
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
