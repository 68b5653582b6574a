import type { Page } from "@playwright/test";

/** Everything that goes wrong in any seat's page. The preview reports its own complaints as console errors. */
export class Problems {
  readonly #seen: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #tolerated: RegExp[] = [];

  watch(page: Page, seatName: string): void {
    const note = (problem: string) => this.#seen.push(`[${seatName}] ${problem}`);
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) note(message.text());
    });
    page.on("pageerror", (error) => note(error.stack ?? error.message));
    page.on("response", (response) => {
      if (response.status() >= 400) note(`${response.status()} for ${response.url()}`);
    });
    page.on("requestfailed", (request) => {
      // A reload, or a redraw that drops an image, abandons whatever was loading.
      const cause = request.failure()?.errorText;
      if (cause !== "net::ERR_ABORTED") note(`${cause} for ${request.url()}`);
    });
  }

  expect(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  /** For what only a race brings about. */
  tolerate(pattern: RegExp): void {
    this.#tolerated.push(pattern);
  }

  get unexpected(): string[] {
    const allowed = [...this.#expected, ...this.#tolerated];
    return [...new Set(this.#seen)].filter((problem) => !allowed.some((pattern) => pattern.test(problem)));
  }

  get missing(): RegExp[] {
    return this.#expected.filter((pattern) => !this.#seen.some((problem) => pattern.test(problem)));
  }
}
