<!-- @component The ways into the ladder, a draft, other armies and the card editor. -->
<script lang="ts">
  import { t } from '../../words';
  import CardArt from './CardArt.svelte';

  const WAYS = [
    { name: 'ladder', href: '/cards/ladder', art: 'crenel-crown' },
    { name: 'draft', href: '/cards?against=bot&draft=yes', art: 'book-pile' },
    { name: 'armies', href: '/cards?against=bot&armies=yes', art: 'trumpet-flag' },
    { name: 'editor', href: '/cards/editor', art: 'magic-swirl' },
  ] as const;
</script>

<section class="panel" aria-label={t('cards-ways')}>
  <ul class="plain-list">
    {#each WAYS as { name, href, art } (name)}
      <li>
        <a class="row nowrap" {href} onclick={() => scrollTo(0, 0)}>
          <span class="picture"><CardArt face={{ art }} size="1.9rem" /></span>
          <span>
            <strong>{t(`cards-way-${name}`)}</strong><span class="muted small">{t(`cards-way-${name}-text`)}</span>
          </span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
    gap: var(--space-3);
  }
  a {
    line-height: 1.25;
    gap: var(--space-3);
    color: inherit;
    text-decoration: none;
  }
  strong {
    display: block;
  }
  a:hover strong {
    color: var(--accent);
    text-decoration: underline;
  }
  .picture {
    display: grid;
    flex: 0 0 2.9rem;
    place-items: center;
    height: 2.9rem;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 35%, #6b43c9, #2c1a5e);
    color: #fff8e7;
  }
</style>
