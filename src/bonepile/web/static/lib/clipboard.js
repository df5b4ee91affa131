/** Copying the text of a field. */

/**
 * Where that fails, the text is left selected for the player to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field) {
  // The clipboard API is absent from a page on a home network.
  const written = navigator.clipboard?.writeText(field.value).then(() => true);
  if (await written?.catch(() => false)) return true;
  field.select();
  return document.execCommand("copy");
}
