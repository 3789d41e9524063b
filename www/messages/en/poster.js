// English: the choices for a poster.

const words = {
  /** @type {Record<"margin" | "weight", (millimetres: number) => string>} */
  posterLength: {
    margin: (millimetres) => `Margin: ${millimetres} mm`,
    weight: (millimetres) => `Line: ${millimetres} mm`,
  },
  roundedCorners: "Rounded corners",
  posterCaption: "Caption, if you want one",
  posterPreview: "Preview of the poster",
  /** @param {number} dots */
  posterDots: (dots) => `${dots} dots an inch`,
};

export default words;
