// Hands files to the user.

/** Print wants about 300 dots an inch. Browsers refuse canvases past these sizes. */
const SCALE = 3;
const LONGEST_SIDE = 16_384;
/** On a computer, and on iOS. */
const MOST_PIXELS = [64_000_000, 4096 ** 2];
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
    for (const pixels of MOST_PIXELS) {
      const fitting = [LONGEST_SIDE / Math.max(width, height), (pixels / width / height) ** 0.5];
      const scale = Math.min(SCALE, ...fitting);
      const context = scale >= 1 && usableCanvas(width * scale, height * scale);
      if (!context) continue;
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
      return await context.canvas.convertToBlob();
    }
    throw new Error("The figure is too large for PNG. Choose less of it, or SVG.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A canvas that is too large gives no context, or keeps nothing. @param {number} width @param {number} height */
function usableCanvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.fillRect(0, 0, 1, 1);
  const isKept = context?.getImageData(0, 0, 1, 1).data[3];
  context?.clearRect(0, 0, 1, 1);
  return isKept ? context : undefined;
}
