// Chooses the view, and shows the parts of the panel that belong to it.

import { all, onPress, setAttribute, show } from "../dom.js";

/** @import { ViewName } from "../address.js" */

/** @type {Record<string, ViewName[]>} */
const TABS = {
  tour: ["tour"],
  methods: ["story", "backtrack", "warnsdorff", "race"],
  own: ["check", "play"],
};

/** @param {import("../session.js").Session} session */
export function createTabs(session) {
  const tabs = all("[data-tab]").map((button) => {
    const views = TABS[button.dataset.tab ?? ""];
    return { button, views, latest: views[0] };
  });
  const radios = /** @type {HTMLInputElement[]} */ (all("[name=view]"));
  const sections = all("[data-for]");
  const choose = (/** @type {ViewName} */ view) =>
    view !== session.address.view && session.go({ view });
  for (const tab of tabs) onPress(tab.button, () => choose(tab.latest));
  for (const radio of radios)
    radio.addEventListener("change", () => choose(/** @type {ViewName} */ (radio.value)));

  return function render() {
    const { view } = session.address;
    for (const tab of tabs) {
      if (tab.views.includes(view)) tab.latest = view;
      setAttribute(tab.button, "aria-current", tab.latest === view);
    }
    for (const radio of radios) radio.checked = radio.value === view;
    for (const section of sections) show(section, section.dataset.for?.split(" ").includes(view));
  };
}
