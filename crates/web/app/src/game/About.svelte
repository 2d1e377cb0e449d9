<!-- @component A game's terms: clock, rule book, and how its seats were taken. -->
<script lang="ts">
  import { t } from '../words';
  import { timeName } from './time';
  import type { GameView } from './types';
  import { ruleBookName } from './words';

  let { view }: { view: GameView } = $props();
  const { board, time, rules, mode, rated } = $derived(view.info);
  // FIDE's Laws are those of chess alone. Another book also says what a fallen flag means, in any game.
  const ruleBook = $derived(rules === 'fide' && !board.name.startsWith('chess') ? [] : [ruleBookName(rules)]);

  const MODES: Record<GameView['info']['mode'], string> = {
    'both-seats': t('table-both-seats'),
    'one-screen': t('table-one-screen'),
    friend: t('table-friends'),
    lobby: t('table-from-lobby'),
    bot: t('table-against-bot'),
    event: t('table-in-event'),
  };
</script>

<div class="stack tight">
  <h3>{board.title}</h3>
  <div class="row">
    {#if rated}<span class="badge info">{t('summary-rated')}</span>{/if}
    {#each [timeName(time, board.notation), ...ruleBook, MODES[mode]] as term (term)}
      <span class="badge">{term}</span>
    {/each}
  </div>
  {#if board.terms.length > 0}<p class="small">{board.terms.join(' ')}</p>{/if}
</div>
