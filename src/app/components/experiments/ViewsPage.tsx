import { useSyncExternalStore, type ComponentType } from 'react';
import './experiments.css';

interface Props {
  title: string;
  hint: string;
  /** Each view's route is `#/page?name`. The first is also the default for `#/page`. */
  views: { name: string; label: string; View: ComponentType }[];
}

function subscribeToHash(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** A page of several views, each with its own URL. */
export function ViewsPage({ title, hint, views }: Props) {
  const [path, query] = useSyncExternalStore(subscribeToHash, () => location.hash).split('?');
  const current = views.find(({ name }) => name === query) ?? views[0];
  return (
    <div className="experiment">
      <div className="page-head">
        <div className="page-title">
          <h1>{title}</h1>
          <p className="hint">{hint}</p>
        </div>
        <nav className="views" aria-label={`Parts of ${title}`}>
          {views.map(({ name, label }) => (
            <a key={name} href={`${path}?${name}`} aria-current={name === current.name || undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      <current.View />
    </div>
  );
}
