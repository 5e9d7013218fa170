// The choice of a look for the marks and the board. `css/looks.css` has each.

import { byId } from "./dom.js";
import { read, write } from "./storage.js";

export function offerLooks() {
  for (const choice of byId("looks").querySelectorAll("input")) {
    const wear = () => byId("stage").setAttribute("data-look", choice.value);
    choice.checked ||= choice.value === read("look");
    if (choice.checked) wear();
    choice.addEventListener("change", () => {
      write("look", choice.value);
      wear();
    });
  }
}
