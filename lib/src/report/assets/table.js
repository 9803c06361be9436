// Sorts a table by the column whose heading is clicked; a second click reverses it. A cell sorts by its
// data-key if it has one, and else by its text. Equal rows keep their order, so clicks combine.

const collator = new Intl.Collator("en", { numeric: true });

function compareCells(a, b) {
  if (a.dataset.key === undefined) return collator.compare(a.textContent, b.textContent);
  return (Number(a.dataset.key) > Number(b.dataset.key)) - (Number(a.dataset.key) < Number(b.dataset.key));
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const body = heading.closest("table").tBodies[0];
  const column = heading.cellIndex;
  const rows = [...body.rows].sort((a, b) => sign * compareCells(a.cells[column], b.cells[column]));
  body.replaceChildren();
  for (const row of rows) body.append(row);
}

// The newer clipboard interface is closed to a page in a frame or on plain HTTP; this one is not.
function copyGraph(button) {
  getSelection().selectAllChildren(button.previousElementSibling);
  document.querySelector(".copied")?.classList.remove("copied");
  button.classList.toggle("copied", document.execCommand("copy"));
}

// The members of a family differ at their ends, so only what comes before may be cut short.
for (const code of document.querySelectorAll(".graph code")) {
  const letters = [...code.textContent];
  if (letters.length <= 12) continue;
  const head = Object.assign(document.createElement("span"), { className: "head", textContent: letters.slice(0, -7).join("") });
  code.replaceChildren(head, letters.slice(-7).join(""));
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("th")) sortBy(target.closest("th"));
  else if (target.matches(".graph button")) copyGraph(target);
});
