// Sorting and filtering the table of students, and opening everything for the printer.
const table = document.getElementById("students");
const rows = [...table.tBodies[0].rows];
const headings = [...table.tHead.rows[0].cells];
const byText = new Intl.Collator(undefined, { numeric: true }).compare;
const markIn = (text) => (text === "held" ? -1 : Number(text));

headings.forEach((heading, column) => {
  const compare = heading.classList.contains("mark") ? (a, b) => markIn(a) - markIn(b) : byText;
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    headings.forEach((each) => each.removeAttribute("aria-sort"));
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    rows.sort((a, b) => sign * compare(a.cells[column].textContent, b.cells[column].textContent));
    table.tBodies[0].append(...rows);
  });
});

document.getElementById("filter").addEventListener("input", (event) => {
  const wanted = event.target.value.trim().toLowerCase();
  for (const row of rows) {
    const cells = [row.cells[0], row.cells[1], row.lastElementChild];
    row.hidden = !cells.some((cell) => cell.textContent.toLowerCase().includes(wanted));
  }
});

addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((each) => (each.open = true)));
