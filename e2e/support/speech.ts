import type { Page } from '@playwright/test';

/**
 * Replaces speech synthesis. In the page, `voices` is the mutable voice list and `spoken` logs each utterance as
 * "voice: text". Unless `endsAutomatically`, an utterance lasts until `endUtterance()` is called.
 */
export async function mockSpeech(page: Page, voices: object[], endsAutomatically = false): Promise<void> {
  await page.addInitScript(
    ({ voices, endsAutomatically }) => {
      const spoken: string[] = [];
      Object.assign(window, {
        voices,
        spoken,
        SpeechSynthesisUtterance: function (text: string) {
          return { text };
        },
      });
      Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak(utterance: SpeechSynthesisUtterance) {
          spoken.push(`${utterance.voice?.name}: ${utterance.text}`);
          Object.assign(window, { endUtterance: utterance.onend, speechRate: utterance.rate });
          if (endsAutomatically) setTimeout(utterance.onend as () => void);
        },
      });
    },
    { voices, endsAutomatically },
  );
}
