const NEIGHBOURS = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** A link is encoded as source position × `STRIDE` + target position. */
const STRIDE = 1 << 12;
const NEIGHBOUR_STEPS = NEIGHBOURS.map(([source, target]) => source * STRIDE + target);

function encodeLinks(links: ArrayLike<number>): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < links.length; index += 2)
    numbers.push(links[index] * STRIDE + links[index + 1]);
  return numbers.sort((a, b) => a - b);
}

/**
 * Koehn's grow-diag-final-and: takes the intersection of `forward` and `reverse`, adds neighbouring links from
 * their union, then adds links between two unlinked words. Each list interleaves source and target positions.
 */
export function growDiagFinalAnd(forward: ArrayLike<number>, reverse: ArrayLike<number>): number[] {
  const [forwardLinks, reverseLinks] = [encodeLinks(forward), encodeLinks(reverse)];
  const selected = new Set<number>();
  const [sourceLinked, targetLinked]: boolean[][] = [[], []];
  const countUnlinkedEnds = (link: number) =>
    Number(!sourceLinked[Math.floor(link / STRIDE)]) + Number(!targetLinked[link % STRIDE]);
  const addLink = (link: number) => {
    selected.add(link);
    sourceLinked[Math.floor(link / STRIDE)] = targetLinked[link % STRIDE] = true;
  };

  forwardLinks.filter((link) => reverseLinks.includes(link)).forEach(addLink);
  const candidateLinks = [...forwardLinks, ...reverseLinks]
    .filter((link) => !selected.has(link))
    .sort((a, b) => a - b);
  for (let size = 0; size < selected.size;) {
    size = selected.size;
    for (const link of candidateLinks) {
      if (countUnlinkedEnds(link) > 0 && NEIGHBOUR_STEPS.some((step) => selected.has(link + step)))
        addLink(link);
    }
  }
  for (const link of [...forwardLinks, ...reverseLinks]) if (countUnlinkedEnds(link) === 2) addLink(link);

  const links: number[] = [];
  for (const link of Int32Array.from(selected).sort()) links.push(Math.floor(link / STRIDE), link % STRIDE);
  return links;
}
