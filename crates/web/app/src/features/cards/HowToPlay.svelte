<script lang="ts">
  import { DECK_SIZE } from './cards';
</script>

<ul class="stack tight">
  <li>
    <strong>A turn.</strong> You draw up to five cards and gain one mana. Then you move a piece <em>or</em> play a card.
  </li>
  <li>
    <strong>Instants</strong> cost mana but not your move, and can be played in either turn. One that answers a move stays
    playable until your own action, so you never have to hurry or pass.
  </li>
  <li><strong>Permanents</strong> stay face up until the condition printed on them is met.</li>
  <li>
    <strong>Ending the turn.</strong> Discard what you do not want. Discards never return, and a deck has {DECK_SIZE} cards.
  </li>
  <li><strong>Checkmate wins</strong>, but only if no card in the hand can save the king.</li>
  <li>
    <strong>The clock</strong> runs until you end your turn. Each instant that interrupts you gives you five seconds.
  </li>
</ul>

<style>
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
