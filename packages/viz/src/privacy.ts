import type { OptionDeclarations } from "@chimap/plugin";

/** With fewer respondents than this, a group's answers or its place on a map come close to those of one person. */
const LEAST_GROUP = 5;

export const smallGroupsOption = {
  keepSmallGroups: {
    type: "boolean",
    help: `Show segments, groups, bases and named map points of fewer than ${LEAST_GROUP} cases. For data that is not about people.`,
  },
} as const satisfies OptionDeclarations;

/** The fewest cases that anything named may have. */
export function leastGroup({ keepSmallGroups }: { keepSmallGroups?: boolean }): number {
  return keepSmallGroups ? 0 : LEAST_GROUP;
}
