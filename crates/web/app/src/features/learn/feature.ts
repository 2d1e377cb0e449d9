import art from 'art:emoji/graduation-cap';
import star from 'art:emoji/star';
import type { Feature } from '../../shell/feature';

export default {
  order: 60,
  routes: [
    { path: '/learn', page: () => import('./LearnPage.svelte') },
    { path: '/learn/:topic', page: () => import('./LearnPage.svelte') },
    { path: '/lessons', page: () => import('./CoursePage.svelte') },
    { path: '/lessons/:army', page: () => import('./CoursePage.svelte') },
    { path: '/lessons/:army/:lesson', page: () => import('./LessonPage.svelte') },
  ],
  cards: [
    { title: 'menu-lessons', text: 'menu-lessons-text', href: '/lessons/chess', art: star },
    {
      title: 'common-how-to-play',
      text: 'menu-guides-text',
      href: '/learn',
      art,
    },
  ],
} satisfies Feature;
