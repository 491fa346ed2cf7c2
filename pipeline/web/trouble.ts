// Each page has a message that says why it does not work, which its script takes away once it has started.
// It is loaded before all else, so that it hears of a failure in any other module.
import { UserError } from "../support/errors.ts";

const message = document.getElementById("trouble");

addEventListener("error", ({ error }) => {
  if (message?.isConnected)
    message.textContent =
      error instanceof UserError
        ? error.message
        : "This page could not start. Update your browser, or open it in another.";
});

export const markStarted = (): void => message?.remove();
