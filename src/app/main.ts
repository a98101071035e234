import { watchInstallation } from './offline/installation.ts';
import { watchClearing } from './storage/clearing.ts';
import { startEngine } from './stores/scheduler.ts';
import { watchUserModel } from './stores/user-model.ts';

startEngine();
watchUserModel();
watchClearing();
watchInstallation();

// Menus are popovers, which Chrome before 114 and Safari before 17 lack.
const polyfill = 'popover' in HTMLElement.prototype ? undefined : import('@oddbird/popover-polyfill');

// The views are most of the script. The worker opens its models while they are read.
void Promise.resolve(polyfill).finally(() => import('./render.tsx'));
