import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { fetchModel } from '../../browser/fetch-model-file.ts';
import { LocalEngine } from '../../engine/local-engine.ts';
import { serveEngineApi, type LoadedOptions } from '../engine-api.ts';
import marksCss from '../page/marks.css?inline';
import { loadSettings } from '../settings.ts';

const RESTRICTED_PAGE_TITLE = 'Your browser does not let Plainsay change this page.';

async function loadOptions(engine: LocalEngine): Promise<LoadedOptions> {
  const options = await loadSettings();
  try {
    await engine.loadSystem(options);
    return { options, isFallback: false };
  } catch (error) {
    console.error(error);
    const fallbackOptions = { ...options, rulesOnly: true };
    await engine.loadSystem(fallbackOptions);
    return { options: fallbackOptions, isFallback: true };
  }
}

/** Runs the page script, which simplifies the page or restores it. The click has granted `activeTab`. */
async function togglePage(tabId: number): Promise<void> {
  const target = { tabId };
  try {
    // A style sheet from the extension is outside the page's DOM and its Content Security Policy.
    await browser.scripting.removeCSS({ target, css: marksCss });
    await browser.scripting.insertCSS({ target, css: marksCss });
    await browser.scripting.executeScript({ target, files: ['/page.js'] });
  } catch (error) {
    console.error(error);
    await browser.action.setBadgeText({ tabId, text: '!' });
    await browser.action.setTitle({ tabId, title: RESTRICTED_PAGE_TITLE });
  }
}

// The browser stops this script when it is idle, which frees the models.
export default defineBackground(() => {
  const engine = new LocalEngine((name) => fetchModel(name, new URL(`/models/${name}.bin`, location.href)));
  serveEngineApi({
    loadOptions: () => loadOptions(engine),
    computeOutline: (...args) => engine.computeOutline(...args),
    analyseSentences: (...args) => engine.analyseSentences(...args),
  });
  browser.action.onClicked.addListener(({ id }) => id !== undefined && void togglePage(id));
});
