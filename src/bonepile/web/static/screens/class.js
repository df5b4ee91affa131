/** A class: the teacher's page, a pupil's, the board or the report, by the address and the token. */

/** @import {Screen} from "../types.js" */
import { createTournament, Tournament } from "../connection/tournament.js";
import { isRefusal } from "../lib/api.js";
import { div } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords } from "../lib/words.js";
import { missingPage } from "./class/following.js";

const STYLES = ["poster", "countdown", "class"];

/** @returns {Promise<Screen>} */
export async function open(path = "") {
  const [id, part, token] = path.split("/");
  if (!id) return redirect("/clubs");
  if (id === "new") return redirect(`/class/${await createTournament({}, "classes")}`);
  await Promise.all([loadWords("room", "class"), loadStyles(STYLES)]);
  try {
    const lesson = await Tournament.open(id, { asSpectator: part === "board" });
    if (lesson.state.kind !== "class") return redirect(`/tournament/${id}`);
    if (part === "key" && token) {
      await lesson.accept(token);
      return redirect(`/class/${id}`);
    }
    const teachers = part === "report" ? "report" : "teacher";
    const name = part === "board" ? "board" : lesson.hostToken ? teachers : "pupil";
    return await (await import(`./class/${name}.js`)).open(lesson);
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
    return { element: missingPage(part === "erased" ? "erased" : "unknown") };
  }
}

/** In place of this address, so that going back or reloading does nothing twice. @param {string} path */
function redirect(path) {
  location.replace(`#${path}`);
  return { element: div("") };
}
