<!-- @component A card, as wide as its parent. Too narrow to be read, it shows only its name, picture, kind and cost. -->
<script lang="ts">
  import { t } from '../../words';
  import CardArt from './CardArt.svelte';
  import { spoken, type Face } from './cards';

  /** `cost` is what it costs now, where an effect has changed that. */
  let { face, cost = face.cost }: { face: Face; cost?: number } = $props();

  const hue = $derived([...face.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0));
  /** Past so many letters the type shrinks to fit. A Chinese character is as wide as two. */
  const ROOM = 112;
  const length = $derived(`${face.text}${face.ends ?? ''}`.replace(/\p{Script=Han}/gu, '..').length);
  const kind = $derived(t(`cards-kind-${face.kind}`));
  /** Beyond this a word is broken, or it could not be read. */
  const MOST_FITTED = 13;
  const longestWord = $derived(Math.min(MOST_FITTED, Math.max(1, ...face.name.split(' ').map(({ length }) => length))));
</script>

<span class="frame" role="img" aria-label={spoken({ ...face, cost })}>
  <span class="card {face.kind}" style:--hue={hue}>
    <span class={['name', { long: face.name.length > 15 }]} style:--letters={longestWord}>{face.name}</span>
    <span class="art"><CardArt {face} size="var(--art)" /></span>
    <span class="text" style:--fit={Math.min(1, Math.sqrt(ROOM / length))}>
      {face.text}
      {#if face.ends}<em>{face.ends}</em>{/if}
    </span>
    <span class="kind" style:--letters={kind.length}>{kind}</span>
    <span class={['cost', { dearer: cost > face.cost, cheaper: cost < face.cost }]}>{cost}</span>
  </span>
</span>

<style>
  .frame {
    display: block;
    width: 100%;
    container-type: inline-size;
  }
  .card {
    --art: 36cqw;
    position: relative;
    display: grid;
    grid-template: 14cqw 45cqw minmax(0, 1fr) 12cqw / minmax(0, 1fr);
    height: 140cqw;
    padding: 2cqw 4.5cqw 1cqw;
    border: 1px solid rgb(0 0 0 / 55%);
    border-radius: 6.5cqw;
    background: linear-gradient(150deg, color-mix(in srgb, var(--ink), white 14%), var(--ink) 45%);
    color: #fff8e7;
    font-weight: 400;
    line-height: 1.2;
    text-align: center;
    white-space: normal;
    box-shadow:
      inset 0 0 0 1cqw rgb(240 205 130 / 45%),
      0 1px 4px rgb(0 0 0 / 35%);
  }
  .action {
    --ink: #7c2a20;
  }
  .instant {
    --ink: #23427f;
  }
  .permanent {
    --ink: #23553a;
  }
  .name {
    align-self: center;
    overflow: hidden;
    font: 600 9.2cqw / 1.35 var(--font-display);
  }
  .long {
    font-size: 7.6cqw;
  }
  .art {
    display: grid;
    place-items: center;
    overflow: hidden;
    border: 1px solid rgb(0 0 0 / 50%);
    border-radius: 3cqw 3cqw 0 0;
    background: radial-gradient(circle at 50% 40%, hsl(var(--hue) 48% 50%), hsl(calc(var(--hue) + 35) 55% 13%) 85%);
  }
  .art > :global(*) {
    filter: drop-shadow(0 1cqw 1cqw rgb(0 0 0 / 60%));
  }
  .text {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 1.5cqw;
    padding: 1.5cqw 3cqw 4cqw;
    overflow: hidden;
    border-radius: 0 0 3cqw 3cqw;
    background: linear-gradient(#fbf3dd, #ecdcb6);
    color: #2a2115;
    font-size: calc(7.4cqw * var(--fit));
    overflow-wrap: anywhere;
  }
  em {
    color: #5c431a;
    font-size: 0.9em;
  }
  .kind {
    align-self: center;
    padding-left: 1cqw;
    font-size: max(0.7rem, 6.2cqw);
    font-weight: 700;
    letter-spacing: 0.07em;
    text-align: left;
    text-transform: uppercase;
  }
  .cost {
    position: absolute;
    right: 2cqw;
    bottom: 2cqw;
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 0.09em solid #f0cd82;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 28%, #9a73ee, #4a22a8 65%);
    color: #fff;
    font-size: 10.5cqw;
    font-weight: 800;
    line-height: 1;
  }
  .dearer {
    background: #b3261e;
  }
  .cheaper {
    background: #17703f;
  }

  @container (max-width: 7.5rem) {
    .card {
      --art: 60cqw;
      grid-template-rows: 36cqw minmax(0, 1fr) 24cqw;
    }
    .name {
      max-height: 100%;
      font: 700 min(14.5cqw, 140cqw / var(--letters)) / 1.05 var(--font);
      letter-spacing: -0.02em;
    }
    .art {
      border-radius: 4cqw;
    }
    .text {
      display: none;
    }
    .kind {
      justify-self: center;
      padding: 0;
      font-size: min(max(0.7rem, 13cqw), 160cqw / var(--letters));
      font-weight: 600;
      letter-spacing: -0.03em;
      white-space: nowrap;
      text-transform: none;
    }
    .cost {
      right: 0;
      bottom: 22cqw;
      font-size: 20cqw;
    }
  }
  /* Only a picture, beside words that say what it is. */
  @container (max-width: 3.5rem) {
    .card {
      grid-template-rows: minmax(0, 1fr);
      padding: 5cqw;
    }
    .name,
    .kind,
    .cost {
      display: none;
    }
  }
</style>
