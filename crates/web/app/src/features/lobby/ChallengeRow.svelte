<!-- @component An open challenge, as a link to the page that shows its board and accepts it. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import { notationOfKind, theSide } from '../../board/sides';
  import { opposite } from '../../board/types';
  import { timeName } from '../../game/time';
  import { ratingText, ruleBookName } from '../../game/words';
  import { isOwnChallenge } from '../../person/seats';
  import { t } from '../../words';

  let { challenge }: { challenge: Schema<'Challenge'> } = $props();

  const notation = $derived(notationOfKind(challenge.game));
  const { id, name, rating, title, time, rated, rules, custom, side } = $derived(challenge);
  const isOwn = $derived(isOwnChallenge(challenge));
  const terms = $derived([
    title,
    timeName(time, notation),
    rules !== 'fide' && ruleBookName(rules),
    custom && t('lists-changed-position'),
    t('lists-you-play', { side: theSide(isOwn ? side : opposite(side), notation) }),
  ]);
</script>

<a class="panel row spread" href="/join/{id}">
  <span class="terms">
    <span class="row">
      <strong class="truncate">{name ?? t('lists-anonymous')}</strong>
      <span class="muted small numeric">{rating ? ratingText(rating) : t('lists-guest')}</span>
      <span class={['badge', { info: rated }]}>{rated ? t('summary-rated') : t('summary-casual')}</span>
    </span>
    <span class="muted small">{terms.filter(Boolean).join(' · ')}</span>
  </span>
  {#if isOwn}<span class="badge warning">{t('lists-yours')}</span>{:else}<span class="button small">
      {t('lists-take-up')}
    </span>{/if}
</a>

<style>
  a {
    gap: var(--space-3);
    padding-block: var(--space-3);
  }
  .terms {
    flex: 1 1 10rem;
    min-width: 0;
  }
  .terms .row {
    row-gap: 0;
  }
</style>
