import { setPresenting, usePresenting } from './presenting.ts';

/** The presenter mode toggle. Since that mode hides the masthead, it adds a link to the other page of a lesson. */
export function PresenterControls({ otherPage }: { otherPage: { path: string; title: string } }) {
  const { isPresenting } = usePresenting();
  return (
    <>
      {isPresenting && (
        <a className="button" href={`#/${otherPage.path}`}>
          {otherPage.title}
        </a>
      )}
      <button type="button" onClick={() => setPresenting(!isPresenting)}>
        {isPresenting ? 'Stop presenting' : 'Present'}
      </button>
    </>
  );
}
