// Text reaches the page only through here, as text nodes and attributes, and never as markup.

type Child = Node | string;

export function element(tag: string, className = '', ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** A box across part of its parent's width. `from` and `to` are percentages. */
export function bar(tag: string, className: string, from: number, to: number, tip: string): HTMLElement {
  const made = element(tag, className);
  made.style.left = `${from}%`;
  made.style.width = `${to - from}%`;
  made.title = tip;
  return made;
}

export const empty = (text: string): HTMLElement => element('p', 'empty', text);

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** Leaves alone what has not changed, so that a selection, the focus and a tooltip last. */
export function show(id: string, ...children: Child[]): void {
  const next = element('div', '', ...children);
  if (!byId(id).firstChild?.isEqualNode(next)) byId(id).replaceChildren(next);
}

export interface Column<Row> {
  title: string;
  className: string;
  cell(row: Row): Child;
}

export function table<Row>(columns: Column<Row>[], rows: Row[]): HTMLElement {
  const head = element('tr', '', ...columns.map(({ title, className }) => element('th', className, title)));
  const body = rows.map((row) =>
    element('tr', '', ...columns.map(({ className, cell }) => element('td', className, cell(row)))),
  );
  return element('table', '', element('thead', '', head), element('tbody', '', ...body));
}
