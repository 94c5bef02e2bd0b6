/** Text as HTML, for an element's content or a quoted attribute. Every piece of users' text goes through here. */
export function escapeHtml(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, " ");
}

/** Data for the page's scripts. Without a "<", nothing in it can end the element or open a comment. */
export function dataElement(value: unknown): string {
  return `<script type="application/json">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}

/** A name for a download, made of characters that any file system takes. */
export function fileStem(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 80)
      .replace(/^-|-$/g, "") || "chart"
  );
}

export function listHtml(items: readonly string[]): string {
  return `<ul>${items.map((item) => `<li>${escapeHtml(item)}`).join("")}</ul>`;
}
