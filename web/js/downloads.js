// Hands files to the user.

/** Print wants about 300 dots an inch. Browsers refuse canvases past these sizes. */
const SCALE = 3;
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 64_000_000;
/** A download needs its address until it has started. */
const ADDRESS_LIFE_MS = 60_000;

/** @param {Blob} blob @param {string} name @param {string} type */
export function download(blob, name, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([blob], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

/** @param {Blob} svg */
export async function svgToPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode().catch(() => {
      throw new Error("This page does not allow drawing the figure. Export it as SVG.");
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    const fitting = [LONGEST_SIDE / Math.max(width, height), (MOST_PIXELS / width / height) ** 0.5];
    const scale = Math.min(SCALE, ...fitting);
    if (scale < 1) throw new Error("The figure is too large for PNG. Choose less of it, or SVG.");
    const canvas = new OffscreenCanvas(width * scale, height * scale);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
