import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { PageSession } from '../page/session.ts';

/** The extension's isolated global object outlives each run of this script, and the page cannot see it. */
const state = globalThis as { plainsaySession?: PageSession };

export default defineUnlistedScript(() => {
  if (state.plainsaySession?.isActive) state.plainsaySession.restore();
  else state.plainsaySession = new PageSession();
});
