<script lang="ts">
  import { api, call } from '../../../api/client';
  import { about, fetchEvent } from '../../../api/events';
  import ConfirmMail from '../../../person/ConfirmMail.svelte';
  import Load from '../../../ui/Load.svelte';
  import { t } from '../../../words';

  let { id }: { id: string } = $props();
</script>

<Load from={() => fetchEvent(id)}>
  {#snippet children({ settings })}
    <ConfirmMail
      question={t('events-confirm-question', { event: settings.name })}
      thanks={t('events-confirmed')}
      parent={{ href: `/events/${id}`, label: settings.name }}
      send={(code) => call(api.POST('/api/events/{id}/mail/confirm', { ...about(id), body: { code } }))}
    />
  {/snippet}
</Load>
