/**
 * The address of each file that loads on demand, by its path in the site.
 *
 * This is a worker's copy, which it is given as its name. Elsewhere the build puts a list of
 * `new URL(path, import.meta.url)` in its place, since that is the form that bundlers follow.
 * @type {Record<string, string>}
 */
export default JSON.parse(self.name);
