/**
 * Keeps the page at least as tall as its scroll position requires. Otherwise selecting a sentence with a shorter 10-best list
 * would shift the text under the pointer. Returns a cleanup function.
 */
export function preserveScrollHeight(): () => void {
  const { body, documentElement: page } = document;
  function updateMinHeight() {
    // Phones report a scroll past the end during overscroll.
    const bottom = Math.min(scrollY + page.clientHeight, page.scrollHeight);
    body.style.minHeight = scrollY > 0 ? `${bottom}px` : '';
  }
  addEventListener('scroll', updateMinHeight, { passive: true });
  return () => {
    removeEventListener('scroll', updateMinHeight);
    body.style.minHeight = '';
  };
}
