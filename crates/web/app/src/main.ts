import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/print.css';
import { matchRoute } from './routing/match';
import App from './shell/App.svelte';
import { routes } from './shell/features';
import { withWords } from './words/catalogue';
import { language } from './words/language';

document.documentElement.lang = language;
// The first page travels while the shell waits for its words. The shell reports a failure.
matchRoute(routes, location.pathname)
  ?.route.page()
  .catch(() => {});
void withWords(App).then(() => {
  document.getElementById('loading')?.remove();
  mount(App, { target: document.body });
});
