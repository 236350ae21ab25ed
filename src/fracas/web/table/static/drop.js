// Files dropped anywhere on the page.

/**
 * @param {string} invitation shown over the page while files are dragged across it
 * @param {(files: File[]) => void} take
 */
export function onDrop(invitation, take) {
  const page = document.documentElement;
  /** @param {DragEvent} event */
  const carriesFiles = (event) => event.dataTransfer?.types.includes("Files");

  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    page.dataset.drop = invitation;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete page.dataset.drop;
  });
  addEventListener("drop", (event) => {
    delete page.dataset.drop;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
