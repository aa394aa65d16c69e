/** One of the site's own files. If it is not there, the error names it. @param {string} url @param {RequestInit} [options] */
export async function fetchFile(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (!response?.ok) throw new Error(`${url.split("/").at(-1)} could not be loaded`);
  return response;
}
