import type { Route } from '../routing/route';
import type { Feature } from './feature';

const found = import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'default' });

export const features: Feature[] = Object.values(found).sort((a, b) => a.order - b.order);

export const routes: Route[] = features.flatMap((feature) => feature.routes);
