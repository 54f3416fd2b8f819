// Nothing is computed here: each moving element holds its value for every position of the slider.
const SETTERS = {
  text: (element, value) => {
    element.textContent = value;
  },
  path: (element, value) => element.setAttribute("d", value),
  level: (element, value) => element.style.setProperty("--level", value),
};

for (const slider of document.querySelectorAll(".slider")) {
  const input = slider.querySelector("input");
  const updates = Object.entries(SETTERS).flatMap(([kind, set]) =>
    [...slider.querySelectorAll(`[data-${kind}]`)].map((element) => {
      const values = JSON.parse(element.dataset[kind]);
      return () => set(element, values[input.value]);
    }),
  );
  const show = () => {
    for (const update of updates) update();
    input.setAttribute("aria-valuetext", slider.querySelector("output").textContent);
  };
  input.addEventListener("input", show);
  show();
}

// In a notebook the page is in a frame, which would otherwise hide most of it behind a second scroll bar.
if (window.frameElement) {
  const page = document.documentElement;
  new ResizeObserver(() => {
    window.frameElement.style.height = `${page.offsetHeight + 1}px`;
  }).observe(page);
}
