<!-- @component The choice of a game. The less known ones wait behind a button. -->
<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import { t } from '../../words';

  interface Props {
    games: readonly { name: string; title: string }[];
    value: string;
    hint?: string;
  }
  let { games, value = $bindable(), hint }: Props = $props();

  const BEST_KNOWN = 6;
  const MORE = 'more';
  let isUnfolded = $state(false);

  const all = $derived(games.map(({ name, title }) => ({ value: name, label: title })));
  const rest = $derived(all.slice(BEST_KNOWN));
  const options = $derived([
    ...all.slice(0, BEST_KNOWN),
    { value: 'war', label: t('menu-war') },
    ...(isUnfolded || rest.some((game) => game.value === value)
      ? rest
      : [{ value: MORE, label: t('new-game-more-games') }]),
  ]);

  function choose(game: string): void {
    isUnfolded ||= game === MORE || rest.some((other) => other.value === value);
    value = game === MORE ? (rest[0]?.value ?? value) : game;
  }
</script>

<Choice label={t('new-game-game')} {options} {hint} bind:value={() => value, choose} />
