import { parse, type CssAllNodesAST } from '@adobe/css-tools';
import { COMPAT_DATA, type FeatureUse } from './support.ts';

const { properties, selectors } = COMPAT_DATA.css;

/** Returns each property, keyword value and pseudo-selector of `css` that is not inside `@supports`. */
export function findStyleFeatures(css: string, file: string): FeatureUse[] {
  function visitNode(node: CssAllNodesAST): FeatureUse[] {
    const line = ('position' in node && node.position?.start.line) || 0;
    if (node.type === 'supports') return [];
    if ('property' in node) {
      const { property, value } = node;
      const keyword = properties[property]?.[value];
      const feature = keyword ?? properties[property];
      return feature ? [{ name: keyword ? `${property}: ${value}` : property, feature, file, line }] : [];
    }
    const pseudoNames = ('selectors' in node && node.selectors.join().match(/(?<=:)[a-z-]+/g)) || [];
    const children = [
      ...(('rules' in node && node.rules) || []),
      ...(('declarations' in node && node.declarations) || []),
    ];
    return [
      ...pseudoNames.flatMap((name) =>
        selectors[name] ? { name: `:${name}`, feature: selectors[name], file, line } : [],
      ),
      ...children.flatMap(visitNode),
    ];
  }
  return parse(css).stylesheet.rules.flatMap(visitNode);
}
