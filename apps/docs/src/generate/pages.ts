/** A page of the manual as the site shows it. What only a site can show is added here, so that the manual stays plain Markdown. */
export function sitePage(name: string, markdown: string): string {
  // The rest of the repository is not on the site.
  const page = markdown.replace(/\[([^\]]+)\]\(\.\.\/[^)]*\)/g, "$1");
  if (name === "index.md") return homePage(page);
  if (name === "playground.md")
    return withFrontMatter(
      { title: "Workbench", layout: "page", sidebar: false, pageClass: "workbench-page" },
      `<ClientOnly><Playground /></ClientOnly>\n\n<aside class="vp-doc about" aria-label="About the workbench">\n\n${page.replace(/^# .*/, "## About the workbench")}\n</aside>\n`,
    );
  return page;
}

/** The page's opening paragraph and its first picture make the hero. */
function homePage(page: string): string {
  const [, opening, ...rest] = page.split("\n\n");
  const picture = rest.find((part) => part.includes("<picture>")) ?? "";
  const hero = {
    text: "See what goes with what",
    tagline: opening.replaceAll("\n", " "),
    image: { src: /src="([^"]+)"/.exec(picture)?.[1], alt: /alt="([^"]+)"/.exec(picture)?.[1] },
    actions: [
      { text: "Map your own file", link: "/playground" },
      { text: "Get started", link: "/getting-started", theme: "alt" },
    ],
  };
  return withFrontMatter({ layout: "home", hero }, rest.filter((part) => part !== picture).join("\n\n"));
}

function withFrontMatter(settings: object, body: string): string {
  return `---\n${JSON.stringify(settings)}\n---\n\n${body}`;
}
