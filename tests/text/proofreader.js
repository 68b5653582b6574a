/** Runs in the page. Finds wherever the typist's text has been changed, or has pushed its way out of a window. */
/* global document, getComputedStyle, Text, typist */
globalThis.proofreader = (() => {
  const { AWKWARD } = typist;
  const MARK = AWKWARD.slice(0, 2);
  const WORD_JOINER = "\u2060";
  const SPOKEN = ["aria-label", "aria-description", "alt", "title", "placeholder", "data-tooltip-text"];
  /** Foundry lays out its own dialogs, notices and journals. These two of ours are wider than their box by design. */
  const MAY_SPILL = ":not(.primrose, .primrose *, .primrose-frame), .primrose-levels, .primrose-web__node";
  const faults = new Map();
  const seen = new Set();

  const nameOf = (element) => `${element.closest("[class]")?.classList[0]} ${element.localName}`;

  function wordsOf(element) {
    const written = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
    return [...written, ...SPOKEN.map((name) => element.getAttribute(name) ?? ""), String(element.value ?? "")];
  }

  /** Whatever begins as the text does must go on as it does. */
  function changedIn(words) {
    const rests = words.replaceAll(WORD_JOINER, "").split(MARK).slice(1);
    return rests.map((rest) => MARK + rest).find((text) => !text.startsWith(AWKWARD));
  }

  function spills(element) {
    if (element.matches(MAY_SPILL)) return false;
    if (element.scrollWidth - element.clientWidth < 3 || element.clientWidth < 2) return false;
    if (element.matches("input, select, textarea") || !element.textContent.includes(MARK)) return false;
    return getComputedStyle(element).textOverflow !== "ellipsis";
  }

  /** A heading that has grown can also push the rest out at the foot. */
  function isCutOff(element) {
    if (!element.matches(".window-content, .window-content > *")) return false;
    return element.scrollHeight - element.clientHeight > 3 && /hidden|clip/.test(getComputedStyle(element).overflowY);
  }

  function read(root, place) {
    const note = (fault) => faults.has(fault) || faults.set(fault, place);
    if (root.innerHTML.includes(MARK)) seen.add(place);
    const elements = [root, ...root.querySelectorAll("*")];
    for (const element of elements) {
      if (element.localName === "u") note(`An element was injected into ${nameOf(element.parentElement)}`);
      if (element.dataset.tooltip?.includes(MARK)) note(`The tooltip of ${nameOf(element)} would be read as HTML`);
      const changed = wordsOf(element).map(changedIn).find(Boolean);
      if (changed) note(`${nameOf(element)} shows ${changed.slice(0, AWKWARD.length)}`);
      if (isCutOff(element)) note(`The foot of ${nameOf(element)} is cut off`);
    }
    const spilling = elements.filter(spills);
    for (const element of spilling) {
      if (!spilling.some((other) => other !== element && element.contains(other))) note(`${nameOf(element)} overflows`);
    }
    if (root.getBoundingClientRect().width > document.documentElement.clientWidth) note(`${place} is too wide`);
  }

  const report = () => ({ faults: [...faults].map(([fault, place]) => `${place}: ${fault}`), seen: [...seen] });
  return { read, report };
})();
