import { expect, it } from 'vitest';
import { simplifyDocument } from '../../engine/simplify-document.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import { createSwapper } from '../../testing/word-swapper.ts';
import { readDocument, writeDocument } from '../registry.ts';
import { segmentDocument } from '../sentences/segment.ts';
import { readHtml } from './read.ts';

async function simplify(source, pattern, replacement) {
  const bytes = new Uint8Array(Buffer.from(source));
  const document = await readDocument(bytes, 'html');
  const { edits } = await simplifyDocument(
    createSwapper(pattern, () => replacement),
    document,
    { settings: DEFAULT_SETTINGS },
  );
  return Buffer.from(await writeDocument(bytes, document, edits));
}

it.each([
  ['<h1>Big <i>news</i></h1><p>One\n  two<br>three</p>', 'Big news\n\nOne two\nthree'],
  ['<title>T</title><script>a()</script><style>b{}</style><p hidden>c</p><s>d</s>Seen', 'Seen'],
  [
    '<style>/* a */.a,p#b{display:none}.a.on{display:block}</style><p class="x a">1<p id=b>2<p class="a on">3',
    '3',
  ],
  ['<style>@media print{p{display:none}}.a p{display:none}</style><p>Seen', 'Seen'],
  ['<style>.a{display:none!important}</style><p class=a style="display:block">1<p>2', '2'],
  ['<p style="VISIBILITY: hidden">1<b style="visibility:visible">2</b><dialog open>3</dialog>', '2\n\n3'],
  ['£<span style="text-decoration:line-through">50</span>30', '£30'],
  [
    '10<span style="vertical-align:super">-3</span> H<sub>2</sub>O on the 1<sup>st</sup>',
    '10⁻³ H₂O on the 1st',
  ],
  [
    '1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>, <math><msup><mn>10</mn><mn>6</mn></msup></math>',
    '1 1/2, 10⁶',
  ],
  ['<math><mtable><mtr><mtd><mn>1</mn></mtd></mtr></mtable></math>', '[equation]'],
  ['<img alt="A tick"> <img alt=""><img> &lt;b&gt;', '[image: A tick] [image] <b>'],
  [
    '<input type=checkbox checked>Yes<input type=checkbox>No<select><option>A<option selected>B</select>',
    '☒ Yes ☐ No B',
  ],
  ['<ol type=I start=9><li>A<ul><li>B</ul><li hidden>C<li><p>D</ol>', 'IX. A\n  • B\nX. D'],
  [
    '<table><tfoot><tr><td>e<td>f<tbody><tr><td colspan=2>a<td rowspan=0>b<tr><td><td><p>c<p>d</table>',
    'a\t\tb\n\tc d\ne\tf',
  ],
  ['<table><tr><td><p>One.</p><p>Two.</p></table>', 'One.\n\nTwo.'],
  ['<div style="display:flex"><span>1</span><span>2</span></div><pre>a\n  b</pre>', '1\n\n2\n\na\n  b'],
])('reads %s as a browser shows it', (html, expected) => {
  expect(readHtml(html).text).toBe(expected);
});

it('gives each list item and each line after a colon its lead-in', () => {
  const document = readHtml('<p>Do not:<ul><li>run</ul><p>Stop if:<br>• A<br>• B<p>Rest.');
  expect(segmentDocument(document).map(({ context }) => context.leadIn)).toEqual([
    undefined,
    'Do not:',
    undefined,
    'Stop if:',
    'Stop if:',
    undefined,
  ]);
});

it.each([
  '\ufeff<P title="prior to">Come ⟦prior\r\n   to⟧ it&period; <!-- prior to -->',
  '<body>Come ⟦prior&nbsp;to⟧ it &amp go\n</body>\n</html>\n',
  '<p>Come</b> ⟦prior to⟧ <b>it, ⟦prior to⟧</b> it, prior <a href=a>to</a> it',
  '<code>prior to</code> <span translate=no>prior to</span> {prior to} <textarea>prior to</textarea>',
  '<table>Come ⟦prior to⟧ it<tr><td>⟦prior to⟧<td>😀 ⟦prior to⟧</table>',
])('changes only the prose of %j', async (marked) => {
  const output = await simplify(marked.replace(/[⟦⟧]/g, ''), /prior\sto/g, 'before');
  expect(output.toString()).toBe(marked.replace(/⟦[^⟦⟧]*⟧/g, 'before'));
});

it.each([
  ['latin1', '<meta charset="iso-8859-15"><p>café ¤5'],
  ['latin1', '<p>café \x92'],
  ['utf16le', '\ufeff<p>café'],
])('writes inserted text as text, in the encoding %s of %j', async (encoding, start) => {
  const output = await simplify(Buffer.from(`${start} old`, encoding), /old/g, '<b>μ&');
  expect(output.toString(encoding)).toBe(`${start} &lt;b&gt;&#956;&amp;`);
});

it('reads the deepest nesting that it allows, and refuses deeper', () => {
  expect(readHtml(`${'<span>'.repeat(990)}a`).text).toBe('a');
  expect(() => readHtml('<div>'.repeat(100_000))).toThrow('nests over 1000 tags');
});
