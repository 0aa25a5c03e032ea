/** Shows the button where the browser and the embedding page allow it. */
export function offerFullScreen(button: HTMLElement): void {
  const showState = () => (button.ariaPressed = `${!!document.fullscreenElement}`);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener('click', () => {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  });
  document.addEventListener('fullscreenchange', showState);
  showState();
}
