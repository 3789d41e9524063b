// The switch that accepts a tour that does not close. A given end implies it.

import { t } from "../messages/index.js";
import { checkbox } from "./controls.js";

/** @param {import("../state/session.js").Session} session @param {() => boolean} [applies] */
export const openSwitch = (session, applies = () => true) =>
  checkbox(
    session,
    () => t.acceptOpen,
    () => Boolean(session.link.request.open),
    (open) => session.go({ open }),
    { shown: () => applies() && !session.link.request.end },
  );
