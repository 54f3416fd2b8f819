// Sorting and filtering the table of students, and opening everything for the printer.
// The view is kept in the address, so that Back and a reload return to it.
const table = document.getElementById("students");
const rows = [...table.tBodies[0].rows];
const headings = [...table.tHead.rows[0].cells];
const controls = [...document.querySelectorAll("#controls input, #controls select")];
const view = new URLSearchParams(location.hash.slice(1));

const byText = new Intl.Collator(undefined, { numeric: true }).compare;
const markIn = (text) => ({ held: -2, "–": -1, "✗ 0": 0 })[text] ?? Number(text);
const columnOf = (name) => headings.findIndex((each) => each.dataset.name === name);

// Taking marks off letters leaves those such as Ø and Ł, which have to be spelled out.
const SPELLINGS = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", Ħ: "H", Þ: "TH", Æ: "AE", Œ: "OE" };
const plain = (text) =>
  text
    .toUpperCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’ʼ]/gu, "")
    .replace(/\P{ASCII}/gu, (each) => SPELLINGS[each] ?? each);
const wordsOf = (text) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const textsOf = (row, selector) =>
  ["", ...[...row.querySelectorAll(selector)].flatMap((cell) => wordsOf(cell.textContent))].join(" ");
const people = new Map(rows.map((row) => [row, textsOf(row, "a, .id")]));
const remarks = new Map(rows.map((row) => [row, textsOf(row, "a, .id, .section, .notes")]));

function isShown(row, wanted) {
  const [, kind, name] = wanted.match(/^(\w*):?(.*)/);
  const cell = row.cells[columnOf(name)];
  if (kind === "held") return row.querySelector(".held");
  if (kind === "late") return "late" in row.dataset;
  return !cell || cell.matches(kind === "failed" ? ".part, .bad" : ".none");
}

// The starts of names and ids come first, then their middles, since Canvas runs a name together.
// Notes name partners, so they come last.
function found(words) {
  const within = (texts, before) => rows.filter((row) => words.every((word) => texts.get(row).includes(before + word)));
  return new Set([within(people, " "), within(people, ""), within(remarks, "")].find((each) => each.length));
}

function filter() {
  const matching = found(wordsOf(view.get("filter") ?? ""));
  const section = view.get("section");
  for (const row of rows) {
    const isInSection = !section || row.querySelector(".section")?.textContent === section;
    row.hidden = !(matching.has(row) && isInSection && isShown(row, view.get("show") ?? ""));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  const choices = controls.filter((each) => each.value).map((each) => each.selectedOptions?.[0].text ?? each.value);
  document.getElementById("shown").value = choices.length ? `${shown} of ${rows.length}: ${choices.join(", ")}` : "";
}

function sort() {
  const column = columnOf(view.get("sort"));
  if (column < 0) return;
  const sign = view.get("order") === "descending" ? -1 : 1;
  const compare = headings[column].classList.contains("mark") ? (a, b) => markIn(a) - markIn(b) : byText;
  for (const each of headings) each.removeAttribute("aria-sort");
  headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
  const inOrder = [...rows].sort((a, b) => sign * compare(a.cells[column].textContent, b.cells[column].textContent));
  table.tBodies[0].append(...inOrder);
}

function choose(choices) {
  for (const [name, value] of Object.entries(choices)) {
    if (value) view.set(name, value);
    else view.delete(name);
  }
  history.replaceState(null, "", `#${view}`);
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    choose({ sort: heading.dataset.name, order: heading.ariaSort === "ascending" ? "descending" : "" });
    sort();
  });
}
for (const control of controls) {
  control.value = view.get(control.id) ?? "";
  if (!control.value) {
    control.value = ""; // The address may name a choice that this run no longer has.
    view.delete(control.id);
  }
  for (const event of ["input", "change"]) {
    control.addEventListener(event, () => {
      choose({ [control.id]: control.value });
      filter();
    });
  }
}
if (!controls.some((each) => each.id === "section")) view.delete("section");
sort();
filter();

addEventListener("beforeprint", () => {
  for (const each of document.querySelectorAll("details")) each.open = true;
});
