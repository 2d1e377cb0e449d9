<script lang="ts">
  import Page from '../../ui/Page.svelte';
  import { listOf, t } from '../../words';
  import { ARTISTS, LIBRARIES } from './artists';

  const CREDITS = [
    {
      what: t('credits-pieces'),
      who: t('credits-pieces-by'),
      licence: 'CC BY-SA 3.0',
      url: 'https://creativecommons.org/licenses/by-sa/3.0/',
    },
    {
      what: t('credits-figures'),
      who: t('credits-figures-by', { artists: listOf(ARTISTS) }),
      licence: 'CC BY 3.0',
      url: 'https://creativecommons.org/licenses/by/3.0/',
    },
    {
      what: t('credits-pictures'),
      who: t('credits-pictures-by'),
      licence: 'MIT',
      url: 'https://github.com/microsoft/fluentui-emoji/blob/main/LICENSE',
    },
    { what: t('credits-icons'), who: t('credits-icons-by'), licence: 'ISC', url: 'https://lucide.dev/license' },
    {
      what: t('credits-type'),
      who: t('credits-type-by'),
      licence: 'SIL Open Font License 1.1',
      url: 'https://openfontlicense.org',
    },
    {
      what: t('credits-openings'),
      who: t('credits-openings-by'),
      licence: 'CC0 1.0',
      url: 'https://creativecommons.org/publicdomain/zero/1.0/',
    },
    {
      what: t('credits-code'),
      who: t('credits-code-by', { libraries: listOf(LIBRARIES) }),
      licence: 'MIT',
      url: 'https://opensource.org/license/mit',
    },
    {
      what: t('credits-updates'),
      who: t('credits-updates-by'),
      licence: 'ISC',
      url: 'https://opensource.org/license/isc-license-txt',
    },
    {
      what: t('credits-messages'),
      who: t('credits-messages-by'),
      licence: 'Apache 2.0',
      url: 'https://www.apache.org/licenses/LICENSE-2.0',
    },
  ];
</script>

<Page title={t('credits-title')} lead={t('credits-lead')} width="narrow">
  <dl class="panel stack">
    {#each CREDITS as { what, who, licence, url } (what)}
      <div>
        <dt><strong>{what}</strong></dt>
        <dd class="muted">{who} <a href={url} rel="noreferrer" translate="no">{licence}</a></dd>
      </div>
    {/each}
  </dl>
</Page>
