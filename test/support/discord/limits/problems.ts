/** Broken limits. Text is measured in UTF-16 units, which is never more lenient than counting code points. */
export class Problems {
  list = [];

  unless(fine, text) {
    if (!fine) this.list.push(text);
  }

  /** Returns the length that it checked. */
  size(path, value, min, max) {
    const length = value?.length ?? 0;
    this.unless(length >= min && length <= max, `${path}: length ${length} is outside ${min}..${max}`);
    return length;
  }

  unique(path, values) {
    const repeated = values.find((value, at) => values.indexOf(value) !== at);
    this.unless(repeated === undefined, `${path}: "${repeated}" is used twice`);
  }
}
