import { parse, type CssAtRuleAST, type CssRuleAST } from '@adobe/css-tools';
import { findDescendants, getAttribute, getTextContent, type Element } from './dom.ts';

export type Style = ReadonlyMap<string, string>;

interface Declaration {
  property: string;
  value: string;
  /** Specificity, raised for `!important` and inline styles. */
  priority: number;
  order: number;
}

interface Rule {
  /** Each is a tag name, `.class` or `#id`. */
  selectors: string[];
  declarations: Declaration[];
}

const PROPERTIES =
  /^(?:display|visibility|vertical-align|text-decoration(?:-line)?|list-style(?:-type)?|font-(?:weight|style))$/;
const COMPOUND_SELECTOR = /^(?:[a-z][\w-]*|[.#][\w-]+)(?:[.#][\w-]+)*$/i;
const SCREEN_MEDIA = /^(?:all|screen)?$/i;
const [ID_PRIORITY, CLASS_PRIORITY, INLINE_PRIORITY, IMPORTANT_PRIORITY] = [1e4, 1e2, 1e6, 1e7];

const getSpecificity = (selector: string) => ({ '#': ID_PRIORITY, '.': CLASS_PRIORITY })[selector[0]] ?? 1;
const splitSelector = (selector: string): string[] => selector.match(/[.#]?[\w-]+/g) ?? [];
const revealsText = ({ property, value }: Declaration) =>
  (property === 'display' && value !== 'none') || (property === 'visibility' && value === 'visible');

function findRules(rules: CssAtRuleAST[]): CssRuleAST[] {
  return rules.flatMap((rule) => {
    if (rule.type === 'media' && SCREEN_MEDIA.test(rule.media))
      return findRules(rule.rules as CssAtRuleAST[]);
    return rule.type === 'rule' ? [rule] : [];
  });
}

const parseRules = (css: string) => findRules(parse(css, { silent: true }).stylesheet.rules);

/** The cascade of a page's inline styles and of its own rules with simple selectors. */
export class StyleSheet {
  /** By the last simple selector of each rule. */
  private readonly rules = new Map<string, Rule[]>();
  private readonly styleCache = new Map<string, Style>();
  private declarationCount = 0;

  constructor(root: Element) {
    for (const element of findDescendants(root, 'style')) {
      if (!SCREEN_MEDIA.test(getAttribute(element, 'media') ?? '')) continue;
      for (const rule of parseRules(getTextContent(element).replace(/<!--|-->/g, '')))
        for (const selector of rule.selectors) this.addRule(selector, rule);
    }
  }

  getStyle(element: Element): Style {
    const [id, classes = '', inlineStyle] = ['id', 'class', 'style'].map((name) =>
      getAttribute(element, name),
    );
    const selectors = [element.tagName, ...classes.split(/\s+/).map((name) => `.${name}`), `#${id ?? ''}`];
    const key = `${selectors} ${inlineStyle}`;
    const style = this.styleCache.get(key) ?? this.computeStyle(new Set(selectors), inlineStyle);
    this.styleCache.set(key, style);
    return style;
  }

  private computeStyle(selectors: Set<string>, inlineStyle?: string): Style {
    const inlineRules = inlineStyle ? parseRules(`a{${inlineStyle}}`) : [];
    const declarations = [...selectors]
      .flatMap((selector) => this.rules.get(selector) ?? [])
      .filter((rule) => rule.selectors.every((selector) => selectors.has(selector)))
      .flatMap((rule) => rule.declarations)
      .concat(inlineRules.flatMap((rule) => this.readDeclarations(rule, INLINE_PRIORITY)))
      .sort((a, b) => a.priority - b.priority || a.order - b.order);
    return new Map(declarations.map(({ property, value }) => [property, value]));
  }

  /** A selector with combinators is matched by its subject alone, and so may reveal text but never hide it. */
  private addRule(selector: string, rule: CssRuleAST): void {
    const subject = selector.split(/[\s>+~]/).pop() ?? '';
    const isSimple = subject === selector;
    if (!COMPOUND_SELECTOR.test(subject) || selector.includes(':') || (!isSimple && !/[.#]/.test(subject)))
      return;
    const specificity = splitSelector(selector).reduce((sum, part) => sum + getSpecificity(part), 0);
    const declarations = this.readDeclarations(rule, specificity).filter(
      (item) => isSimple || revealsText(item),
    );
    if (declarations.length === 0) return;
    const selectors = splitSelector(subject).map((part) => (/^[.#]/.test(part) ? part : part.toLowerCase()));
    const key = selectors[selectors.length - 1];
    const rules = this.rules.get(key) ?? [];
    rules.push({ selectors, declarations });
    this.rules.set(key, rules);
  }

  private readDeclarations({ declarations }: CssRuleAST, specificity: number): Declaration[] {
    return declarations.flatMap((declaration) => {
      if (declaration.type !== 'declaration' || !PROPERTIES.test(declaration.property.toLowerCase()))
        return [];
      const [value, important] = declaration.value.toLowerCase().split('!');
      return {
        property: declaration.property.toLowerCase().replace(/-(?:line|type)$/, ''),
        value: value.trim(),
        priority: specificity + (important ? IMPORTANT_PRIORITY : 0),
        order: this.declarationCount++,
      };
    });
  }
}
