import 'katex/dist/katex.min.css';
import { LRUCache } from 'lru-cache';
import type { ReactElement, ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import rehypeKatex from 'rehype-katex';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import { CodeView } from './code-view';

const COMPONENTS: Components = {
  // The text sits under the page's own headings.
  h1: 'h3',
  h2: 'h3',
  pre({ node, children }) {
    const code = node?.children[0];
    if (code?.type !== 'element' || code.children[0]?.type !== 'text') return <pre>{children}</pre>;
    const language = /language-(\w+)/.exec(String(code.properties.className))?.[1];
    return <CodeView code={code.children[0].value} language={language} />;
  },
  table: ({ children }) => (
    <div tabIndex={0} className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
  // A picture would make every reader's browser call a host of the author's choosing.
  img: ({ src, alt }) => <a href={String(src)}>{alt || 'Picture'}</a>,
};

/** A whole class opens the same lesson at the same moment. */
const rendered = new LRUCache<string, ReactElement>({
  maxSize: 200_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (children) =>
    ReactMarkdown({
      children,
      remarkPlugins: [remarkGfm, remarkMath],
      rehypePlugins: [rehypeKatex],
      components: COMPONENTS,
    }),
});

/** GFM with `$maths$` and highlighted code; raw HTML stays text. Heavy: render it in a server component. */
export function Markdown({ children, className = '' }: { children: string; className?: string }): ReactNode {
  return <div className={`prose ${className}`}>{rendered.memo(children)}</div>;
}
