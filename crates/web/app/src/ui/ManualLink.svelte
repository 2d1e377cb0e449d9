<script lang="ts">
  import { t } from '../words';
  import { language } from '../words/language';

  let { class: style }: { class?: string } = $props();
</script>

<a class={style} href="/manual/guide/{language}/README.html">{t('shell-manual')}</a>
