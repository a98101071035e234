import { Suspense, useLayoutEffect } from 'react';
import { usePreferences } from '../../stores/preferences.ts';
import { OfflineStatus } from '../../offline/OfflineStatus.tsx';
import { StorageProblems } from '../storage/StorageNotices.tsx';
import { PageBoundary } from './PageBoundary.tsx';
import { PAGES, usePage } from './pages.ts';
import { SettingsButton } from './Settings.tsx';
import './shell.css';

export function App() {
  const page = usePage();
  const theme = usePreferences((preferences) => preferences.theme);
  const textSize = usePreferences((preferences) => preferences.textSize);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, textSize });
  }, [theme, textSize]);
  useLayoutEffect(() => {
    document.title = `${page.title} · Plainsay`;
  }, [page]);

  return (
    <>
      <header className="masthead">
        <span className="wordmark">
          <span>Plain</span>say
        </span>
        <nav aria-label="Pages">
          {PAGES.map(({ path, title }) => (
            <a key={path} href={`#/${path}`} aria-current={path === page.path ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <OfflineStatus />
        <SettingsButton />
      </header>
      <main>
        <StorageProblems />
        <PageBoundary key={page.path}>
          <Suspense>
            <page.View />
          </Suspense>
        </PageBoundary>
      </main>
    </>
  );
}
