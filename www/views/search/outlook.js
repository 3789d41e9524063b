// In words: where the search was lost and how long it will take to notice, and Warnsdorff's choice.

import { wordProof } from "../../answer/proof.js";
import { t } from "../../messages/index.js";
import { buttons } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { paragraphs } from "../../ui/parts.js";

/** @import { Session } from "../../state/session.js" */
/** @import { Action } from "../../state/view.js" */
/** @import { Lesson } from "./panel.js" */

/** Below ten to this power, the lost step's own placement is about the only one. */
const AT_ONCE_POWER = 0.3;

/** @param {Session} session @param {NonNullable<import("../../../lib/lesson.js").Moment["stuck"]>} stuck */
export const whyStuck = (session, stuck) =>
  stuck.kind === "cutOff"
    ? t.lesson.cutOff
    : t.lesson.stranded(session.name(stuck.square), stuck.ways);

/** @param {Lesson} lesson @returns {{ title: string, tone?: string, text: (string | undefined)[] }} */
function outlookOf({ runner: { request }, diagnosis: { outlook, secondsPower } }) {
  const words = t.lesson;
  if (!outlook) return { title: words.checking, text: [] };
  if (outlook.kind === "hopeful")
    return { title: words.hopeful, tone: "good", text: [words.hopefulWhy] };
  if (outlook.kind === "undecided") return { title: words.undecided, text: [t.undecidedWhy] };
  const { step, square, isFirst, cutOffBy, proof, power } = outlook;
  const rest = { start: square, end: request.end ?? (request.open ? undefined : request.start) };
  const why = proof
    ? words.leftAfter(step) + wordProof({ ...rest, open: true }, proof)
    : words.cutOffBy(cutOffBy ?? []);
  const cost =
    power === undefined || secondsPower === undefined
      ? words.estimating
      : power < AT_ONCE_POWER
        ? words.atOnce
        : words.estimate(power, secondsPower);
  return { title: words.lostAt(step, isFirst), tone: "bad", text: [why, cost] };
}

/** A box like a notice, but silent, since play keeps changing it. @param {() => boolean} shown @param {() => ReturnType<typeof outlookOf>} content @param {HTMLElement[]} more */
const card = (shown, content, ...more) =>
  html(
    "div",
    { shown, class: "notice steady", "data-tone": () => content().tone },
    html("h2", {}, () => content().title),
    paragraphs(() => content().text),
    ...more,
  );

/** @param {Session} session @param {() => Lesson} lesson @param {() => Action | false} cure */
export function createOutlook(session, lesson, cure) {
  const isLost = () => lesson().diagnosis.outlook?.kind === "lost";
  return card(
    () => lesson().diagnosis.applies && lesson().runner.canGoOn,
    () => outlookOf(lesson()),
    buttons(session, () => (isLost() ? [cure()].filter(Boolean) : [])),
  );
}

/** Where Warnsdorff's rule goes next and why, or why it backs up. @param {Session} session @param {Lesson["runner"]} runner */
export function choiceOf(session, { moment, request, isFullSpeed }) {
  const { candidates, stuck, left } = moment;
  const words = t.lesson;
  if (isFullSpeed) return { title: t.searching, text: [] };
  if (candidates.length === 0) {
    const why = stuck ? whyStuck(session, stuck) : left ? words.allFailed : words.noFreeMove;
    return { title: words.backsUp, tone: "bad", text: [why] };
  }
  const [best, second] = candidates.map(({ onward = 0, finishes }) => onward + Number(finishes));
  const extra = candidates.find(({ finishes }) => finishes);
  const plusOne = request.end ? words.plusEnd : words.plusHome;
  return {
    title: words.goesTo(session.name(candidates[0].square)),
    text: [
      words.fewest(best, best === second),
      extra && plusOne(session.name(extra.square), extra.onward ?? 0),
    ],
  };
}

/** @param {Session} session @param {() => Lesson} lesson */
export const createChoice = (session, lesson) =>
  card(
    () => lesson().runner.canGoOn,
    () => choiceOf(session, lesson().runner),
  );
