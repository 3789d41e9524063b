// Takes a canvas's place for the code that draws marks, labels and the knight, and keeps what is
// drawn as SVG. It has only the calls that a still picture makes. The svgcanvas package has more,
// but lacks Path2D, and loses a line's rim when a path is stroked twice.

import { svg } from "../ui/dom.js";

/** @param {number[]} numbers */
const written = (...numbers) => numbers.map((number) => Number(number.toFixed(2))).join(" ");

const ANCHORS = { center: "middle", right: "end" };

export class SvgPen {
  fillStyle = "";
  strokeStyle = "";
  lineWidth = 1;
  globalAlpha = 1;
  globalCompositeOperation = "source-over";
  font = "";
  /** @type {keyof typeof ANCHORS} */
  textAlign = "center";
  /** @type {string | undefined} */
  dashes;
  /** @type {string | undefined} */
  transform;
  under = svg("g");
  over = svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  /** Takes what is drawn next. */
  group = this.over;
  #path = "";
  /** @type {object[]} */
  #saved = [];
  #ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );

  save = () => this.#saved.push({ ...this });
  restore = () => Object.assign(this, this.#saved.pop());

  /** @param {string} step */
  #then(step) {
    this.transform = (this.transform ?? "") + step;
  }
  /** @type {(x: number, y: number) => void} */
  translate = (x, y) => this.#then(`translate(${written(x, y)})`);
  /** @type {(x: number, y: number) => void} */
  scale = (x, y) => this.#then(`scale(${x} ${y})`);
  /** @type {(angle: number) => void} */
  rotate = (angle) => this.#then(`rotate(${written((angle * 180) / Math.PI)})`);

  /** @param {number[]} lengths */
  setLineDash(lengths) {
    this.dashes = written(...lengths);
  }

  beginPath() {
    this.#path = "";
  }

  /** @param {string} command @param {number[]} numbers */
  #add(command, ...numbers) {
    this.#path += command + written(...numbers);
  }
  /** @type {(x: number, y: number) => void} */
  moveTo = (x, y) => this.#add("M", x, y);
  /** @type {(x: number, y: number) => void} */
  lineTo = (x, y) => this.#add(this.#path ? "L" : "M", x, y);
  closePath = () => this.#add("z");
  /** @type {(x: number, y: number, radius: number, from: number, to: number) => void} */
  arc = (x, y, radius, from, to) => this.ellipse(x, y, radius, radius, 0, from, to);

  /** Clockwise, and in two halves, since one SVG arc cannot close. @type {(x: number, y: number, across: number, down: number, tilt: 0, from: number, to: number) => void} */
  ellipse = (x, y, across, down, _, from, to) => {
    const turn = 2 * Math.PI;
    const sweep = to < from ? to - from + turn : Math.min(to - from, turn);
    const [first, ...others] = [from, from + sweep / 2, from + sweep].map((angle) => [
      x + across * Math.cos(angle),
      y + down * Math.sin(angle),
    ]);
    this.lineTo(first[0], first[1]);
    for (const point of others) this.#add("A", across, down, 0, 0, 1, ...point);
  };

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  rect = (x, y, width, height) =>
    this.#add(`M${written(x, y)}h${written(width)}v${written(height)}H${written(x)}z`);

  /** @type {(x: number, y: number, width: number, height: number, radius: number) => void} */
  roundRect = (x, y, width, height, radius) => {
    const [xs, ys] = [
      [x + width - radius, x + radius],
      [y + height - radius, y + radius],
    ];
    this.moveTo(x + width, ys[0]);
    for (const [i, [across, down]] of [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].entries())
      this.arc(xs[across], ys[down], radius, (i * Math.PI) / 2, ((i + 1) * Math.PI) / 2);
    this.closePath();
  };

  clip() {
    const id = `clip-${this.over.querySelectorAll("clipPath").length}`;
    const clipped = svg("g", { "clip-path": `url(#${id})` });
    this.group.append(svg("clipPath", { id }, svg("path", { d: this.#path })), clipped);
    this.group = clipped;
  }

  /** @param {"fill" | "stroke"} paint @param {string} tag @param {Record<string, string | undefined>} shape @param {string[]} text */
  #draw(paint, tag, shape, ...text) {
    const { fillStyle, strokeStyle, lineWidth, dashes, globalAlpha, transform } = this;
    const line = { stroke: strokeStyle, "stroke-width": written(lineWidth) };
    const ink =
      paint === "fill"
        ? { fill: fillStyle }
        : { fill: "none", ...line, "stroke-dasharray": dashes };
    const opacity = globalAlpha < 1 ? written(globalAlpha) : undefined;
    const element = svg(tag, { ...shape, ...ink, opacity, transform }, ...text);
    if (this.globalCompositeOperation === "destination-over") this.under.prepend(element);
    else this.group.append(element);
  }

  /** @param {"fill" | "stroke"} paint @param {{ d: string }} [path] */
  #drawPath(paint, { d } = { d: this.#path }) {
    if (d) this.#draw(paint, "path", { d });
  }
  /** @type {(path?: { d: string }) => void} */
  fill = (path) => this.#drawPath("fill", path);
  /** @type {(path?: { d: string }) => void} */
  stroke = (path) => this.#drawPath("stroke", path);

  /** @param {"fill" | "stroke"} paint @returns {SvgPen["rect"]} */
  #rectDrawer(paint) {
    return (...place) => {
      this.beginPath();
      this.rect(...place);
      this.#drawPath(paint);
    };
  }
  fillRect = this.#rectDrawer("fill");
  strokeRect = this.#rectDrawer("stroke");

  /** @param {string} text */
  measureText = (text) => Object.assign(this.#ruler, { font: this.font }).measureText(text);

  /** Drawing programs ignore `dominant-baseline`, so text is centred by its size. @param {"fill" | "stroke"} paint @returns {(text: string, x: number, y: number) => void} */
  #textDrawer(paint) {
    return (text, x, y) => {
      const [weight, size, ...family] = this.font.split(" ");
      const type = Number.parseFloat(size);
      const place = { x: written(x), y: written(y + 0.35 * type) };
      const face = { "font-family": family.join(" "), "font-size": size, "font-weight": weight };
      this.#draw(
        paint,
        "text",
        { ...place, ...face, "text-anchor": ANCHORS[this.textAlign] },
        text,
      );
    };
  }
  fillText = this.#textDrawer("fill");
  strokeText = this.#textDrawer("stroke");
}
