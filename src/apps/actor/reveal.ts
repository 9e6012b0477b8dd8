import { isOpen } from "../../foundry/windows";
import { notify } from "../../text/notify";
import { listText, t } from "../../text/translate";

/** Where a hero's sheet lists each type of item. Other sheets have no tabs. */
const TAB_OF: Record<string, string> = {
  action: "cards",
  skill: "skills",
  talent: "talents",
  weapon: "gear",
  armour: "gear",
  gear: "gear",
};

const GLOW_MS = 2500;
const OUTLINE = { outlineStyle: "solid", outlineWidth: "3px", outlineOffset: "-3px" };

/** Shows where new items have gone on an actor's open sheet: opens their tab, scrolls to them and outlines them. */
export async function reveal({ sheet }: Actor.Implementation, items: readonly Item.Implementation[]): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2) || !isOpen(sheet)) return;
  const tabs = items.flatMap(({ type }) => TAB_OF[type] ?? []);
  const open = sheet.tabGroups.main;
  if (open && tabs[0] && !tabs.includes(open)) sheet.changeTab(tabs[0], "main");
  await sheet.render();
  if (!isOpen(sheet)) return;

  const rowOf = ({ id }: Item.Implementation): Element | null => sheet.element.querySelector(`[data-item-id="${id}"]`);
  const rows = items.flatMap((item) => rowOf(item) ?? []).filter((row) => !row.closest(".tab:not(.active)"));
  for (const row of rows) {
    row.closest("details")?.toggleAttribute("open", true);
    const frames = ["var(--an-accent)", "var(--an-accent)", "transparent"];
    row.animate(
      frames.map((outlineColor) => ({ ...OUTLINE, outlineColor })),
      GLOW_MS,
    );
  }
  rows[0]?.scrollIntoView({ block: "nearest" });
  // They are on another tab, or hidden by the search.
  const unseen = items.filter((item) => !rows.some((row) => row === rowOf(item))).map(({ name }) => name);
  if (unseen.length) notify("info", t("Sheet.addedOutOfSight", { names: listText(unseen) }));
}
