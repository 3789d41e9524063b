// Simplified Chinese: the choices for a poster.

/** @type {typeof import("../en/poster.js").default} */
const words = {
  posterLength: {
    margin: (millimetres) => `页边距：${millimetres} 毫米`,
    weight: (millimetres) => `线宽：${millimetres} 毫米`,
  },
  roundedCorners: "圆角",
  posterCaption: "题字（可不填）",
  posterPreview: "海报预览",
  posterDots: (dots) => `每英寸 ${dots} 点`,
};

export default words;
