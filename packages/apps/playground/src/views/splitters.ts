const KEY_STEP = 24;

/** Makes each `[data-resizes]` bar set that size variable of the workbench, by dragging or by arrow keys. */
export function enableSplitters(workbench: HTMLElement): void {
  for (const bar of workbench.querySelectorAll<HTMLElement>('[data-resizes]')) {
    const pane = document.getElementById(bar.getAttribute('aria-controls') ?? '') as HTMLElement;
    const isVertical = bar.ariaOrientation === 'vertical';
    // A pane after its bar shrinks as the bar moves on.
    const direction = bar.compareDocumentPosition(pane) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
    const size = (element: HTMLElement) => (isVertical ? element.offsetWidth : element.offsetHeight);
    const resize = (pixels: number): void => {
      const percent = Math.min(70, Math.max(8, (100 * pixels) / size(workbench)));
      workbench.style.setProperty(`--${bar.dataset.resizes}`, `${percent}%`);
      bar.ariaValueNow = String(Math.round(percent));
    };
    bar.onpointerdown = (down) => {
      const start = size(pane);
      down.preventDefault();
      bar.setPointerCapture(down.pointerId);
      bar.onpointermove = ({ x, y }) => resize(start + direction * (isVertical ? x - down.x : y - down.y));
    };
    bar.onlostpointercapture = () => {
      bar.onpointermove = null;
    };
    bar.onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
      if (step) resize(size(pane) + direction * step * KEY_STEP);
    };
  }
}
