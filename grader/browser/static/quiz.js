// A sitting's view. Python gives each screen whole, and this sends back what was pressed or filled in.
import { find, notice, show, typeset, whileBusy } from "./page.js";
import { ask } from "./python.js";

const PAUSE_MS = 150; // In typing, before a formula is read.

function showReading(input, reading) {
  let timer;
  const read = async () => {
    const text = input.value;
    const reply = text.trim() ? await ask("read formula", { text }) : {};
    if (text !== input.value) return;
    reading.textContent = reply.problem ?? (reply.latex ? "Read as " : "");
    if (reply.latex) typeset(reading.appendChild(document.createElement("span")), reply.latex);
  };
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => input.isConnected && read(), PAUSE_MS);
  };
  input.oninput();
}

export function openSitting(plan, topic, signal) {
  const screen = find("#screen");
  const values = () => (find("#answer") ? new FormData(find("#answer")).getAll("value") : []);

  const send = (action, args) =>
    whileBusy(screen, async () => {
      const reply = await ask(action, args);
      if (signal.aborted) return;
      show(screen, reply.error ? notice(reply.error) : reply.screen);
      if (find("#reading")) showReading(find("#typed"), find("#reading"));
      const news = [...screen.querySelectorAll(".news")].at(-1);
      document.getElementById("announcement").textContent = (news ?? screen).textContent;
      (find("#answer input") ?? find("#go-on") ?? find(".button"))?.focus({ preventScroll: true });
      if (news) news.scrollIntoView({ block: "nearest" });
      else if (find(".given")) find("#answer").scrollIntoView({ block: "nearest" });
      else scrollTo(0, 0);
    });

  screen.onsubmit = (event) => {
    event.preventDefault();
    if (values().length) send("answer", { values: values() });
  };
  screen.onclick = ({ target }) => {
    const { reply, symbol } = target.dataset;
    if (reply !== undefined) send("reply", { text: reply, values: values() });
    if (symbol) {
      const input = find("#typed");
      input.setRangeText(symbol, input.selectionStart, input.selectionEnd, "end");
      input.oninput();
    }
  };
  // A symbol must not take the focus from the box, or a phone would put its keyboard away.
  screen.onmousedown = (event) => {
    if (event.target.dataset.symbol) event.preventDefault();
  };
  send("start quiz", { plan, topic });
}
