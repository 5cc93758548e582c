import type { Size } from "../../../engine/grid.js";

/** Tells the element's size now and whenever it changes, or the screen's density does. Gives the way to stop. */
export function watchSize(element: Element, onSize: (size: Size) => void): () => void {
  let density: MediaQueryList | undefined;
  const measure = (): void => {
    density?.removeEventListener("change", measure);
    density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", measure);
    const { width, height } = element.getBoundingClientRect();
    onSize({ width, height });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  return () => {
    observer.disconnect();
    density?.removeEventListener("change", measure);
  };
}
