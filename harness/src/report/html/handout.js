// The files that a page carries, and the command that plays them.

/** @typedef {{files: {name: string, text: string}[], command: string | null}} Handout */

/**
 * @param {{name: string, text: string}} file
 * @returns {HTMLElement}
 */
function saveButton({ name, text }) {
  const button = html("button", { class: "save" }, `Save ${name}`);
  button.addEventListener("click", () => {
    // With a type of text, a browser may add `.txt` to the name.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    html("a", { href, download: name }).click();
  });
  return button;
}

/**
 * @param {Handout} handout
 * @returns {HTMLElement}
 */
function handoutView({ files, command }) {
  // A line that broke after a hyphen would show a flag as two words.
  const words = command?.split(/(?<= )/).map((word) => html("span", {}, word));
  const [code, copy] = [html("code", { class: "command" }, words), html("button", {}, "Copy")];
  copy.addEventListener("click", () => {
    // The clipboard may be barred, and then the keyboard can copy the selection.
    window.getSelection().selectAllChildren(code);
    navigator.clipboard?.writeText(command).then(() => fill(copy, "Copied"), () => {});
  });
  const run = command && [html("span", { class: "faint" }, files.length > 0 ? "and run" : "Run"), code, copy];
  return html("div", { class: "handout" }, files.map(saveButton), run);
}
