import { storageName } from '../../browser/cache/deployment.ts';
import { canWorkOffline, registerServiceWorker } from './registration.ts';

/*
 * Without a service worker, a share with the installed app would be posted to the host. No API tells a tab whether the
 * app is installed, so an empty cache marks it. "Clear everything" keeps that marker.
 */

const getMarkerName = () => storageName('installed');

export const isInstalled = async (): Promise<boolean> =>
  'caches' in globalThis && caches.has(getMarkerName());

/** Once the app is installed, sets the marker and registers the service worker without waiting for the models. */
export function watchInstallation(): void {
  if (!canWorkOffline()) return;
  // `startOffline` reports a failure to store or register.
  const handleInstalled = () =>
    void Promise.allSettled([caches.open(getMarkerName()), registerServiceWorker()]);
  addEventListener('appinstalled', handleInstalled);
  if (matchMedia('(display-mode: standalone)').matches) handleInstalled();
}
