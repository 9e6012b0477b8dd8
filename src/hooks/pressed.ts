import { onCommand } from "../commands/send";
import { closest, inEveryWindow } from "../foundry/dom";

/** A command that starts this soon after a click is taken to be that click's. */
const SOON_MS = 200;

/** Shows on a control, from its click until the answer, that its command is on its way. */
export function markPressedControls(): void {
  let pressed: { control: Element; at: number } | undefined;
  const notePress = ({ target }: Event): void => {
    const control = closest(target, ".animusz :is(button, a, [data-action], [data-an-do])");
    pressed = control ? { control, at: performance.now() } : undefined;
  };
  inEveryWindow((page) => page.addEventListener("click", notePress, { capture: true }));
  onCommand((command) => {
    if (!pressed || performance.now() - pressed.at > SOON_MS) return;
    const { control } = pressed;
    const release = (): void => control.removeAttribute("aria-busy");
    control.setAttribute("aria-busy", "true");
    command.then(release, release);
  });
}
