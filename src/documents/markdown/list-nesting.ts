interface OpenList {
  /** The number of enclosing CommonMark list items, or undefined for a marker that CommonMark does not know. */
  depth: number | undefined;
  style: string;
  lastMarker: string;
}

const getLetters = (marker: string) => marker.replace(/[^a-z]/gi, '');

/** Assigns nesting levels to consecutive list items. A marker in a new style opens a sublist: 7.3, (a), (i). */
export class ListNesting {
  private readonly lists: OpenList[] = [];

  get level(): number {
    return Math.max(this.lists.length - 1, 0);
  }

  close(): void {
    this.lists.length = 0;
  }

  /** Makes the CommonMark list at `depth` the innermost one again. */
  returnTo(depth: number): void {
    const index = this.lists.findLastIndex((list) => list.depth === depth);
    if (index >= 0) this.lists.length = index + 1;
  }

  addItem(marker: string, depth: number | undefined, followsColon: boolean): void {
    const style = this.getStyle(marker);
    const isSameDepth = (list: OpenList) => depth === undefined || (list.depth ?? depth) === depth;
    let index = this.lists.findLastIndex((list) => list.style === style && isSameDepth(list));
    if (index < 0 && depth !== undefined && !followsColon)
      index = this.lists.findLastIndex((list) => list.depth === depth);
    if (index >= 0) this.lists.length = index;
    this.lists.push({ depth, style, lastMarker: marker });
  }

  private getStyle(marker: string): string {
    const letters = getLetters(marker);
    const previousLetter = String.fromCharCode(letters.charCodeAt(0) - 1);
    const isRoman =
      /^[ivx]+$/i.test(letters) &&
      !this.lists.some(({ lastMarker }) => getLetters(lastMarker) === previousLetter);
    return marker
      .replace(/\d+/g, '1')
      .replace(/[a-z]+/g, isRoman ? 'i' : 'a')
      .replace(/[A-Z]+/g, isRoman ? 'I' : 'A');
  }
}
