<script lang="ts">
  import { api, call } from '../../api/client';
  import ConfirmMail from '../../person/ConfirmMail.svelte';
  import { t } from '../../words';
</script>

<ConfirmMail
  question={t('members-letters-question')}
  thanks={t('members-letters-thanks')}
  send={(code) => call(api.POST('/api/account/mail/confirm', { body: { code } }))}
/>
