// Steps through the text by words or by characters, as the reader sees them: an emoji of five code points is one.
import { slice, state } from "./state.js";
import { blockAt, blocks } from "./text.js";

function unitsOf(block) {
  const granularity = state.byCharacter ? "grapheme" : "word";
  if (!block[granularity]) {
    const units = (block[granularity] = []);
    let at = block.start;
    for (const { segment } of new Intl.Segmenter("en", { granularity }).segment(slice([block.start, block.end]))) {
      const end = at + Array.from(segment).length;
      if (segment.trim()) units.push([at, end]);
      at = end;
    }
  }
  return block[granularity];
}

/** The first unit that passes the test, going on (1) or back (-1) from the block that holds the offset. */
function search(offset, way, test) {
  for (let at = blockAt(offset); blocks[at]; at += way) {
    const found = unitsOf(blocks[at])[way > 0 ? "find" : "findLast"](test);
    if (found) return found;
  }
  return null;
}

export const unitAfter = (offset) => search(offset, 1, ([, end]) => end > offset);
export const unitBefore = (offset) => search(offset, -1, ([start]) => start < offset);

/** The span with its start (edge 0) or its end (1) one unit on or back, or null if that would leave nothing. */
export function withEdgeMoved(span, edge, way) {
  const unit = search(span[edge], way, (one) => way * (one[edge] - span[edge]) > 0);
  const moved = unit && span.with(edge, unit[edge]);
  return moved && moved[0] < moved[1] ? moved : null;
}

function trimmed([start, end]) {
  while (start < end && !state.points[start].trim()) start++;
  while (start < end && !state.points[end - 1].trim()) end--;
  return start < end ? [start, end] : null;
}

/** Widened to whole words, or to whole characters. */
export function snapped(span) {
  const inner = trimmed(span);
  return inner && [unitAfter(inner[0])[0], unitBefore(inner[1])[1]];
}

/** The next place where the words stand, in any letter case and going round from the end to the start. */
export function find(words, from) {
  const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+"), "giu");
  const text = state.points.join("");
  pattern.lastIndex = slice([0, from]).length;
  const found = pattern.exec(text) ?? pattern.exec(text);
  if (!found) return null;
  const start = Array.from(text.slice(0, found.index)).length;
  return [start, start + Array.from(found[0]).length];
}
