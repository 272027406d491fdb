// The playground starts here. It connects its panels, and opens the work (a program together with a game) that the
// page's address carries, or else the work that was open last.

import { byId } from "../shared/dom.js";
import { makeLanguageSwitch } from "../shared/language.js";
import { withStorage } from "../shared/storage.js";
import { makeThemeToggle } from "../shared/theme.js";
import { makeControls } from "./controls.js";
import { makeDebugger } from "./debug.js";
import { Editor } from "./editor.js";
import { makeEvaluator } from "./evaluate.js";
import { onPress } from "./forms.js";
import { GameBoard } from "./game-board.js";
import { prepareInterpreter } from "./interpreter.js";
import { Library } from "./library.js";
import { MoveEntry } from "./move-entry.js";
import { makeMoveList } from "./move-list.js";
import { Opener } from "./opener.js";
import { Opponent } from "./opponent.js";
import { DATA } from "./protocol.js";
import { makeQuestions } from "./questions.js";
import { makeSaver } from "./saver.js";
import { Session } from "./session.js";
import { makeSettings } from "./settings.js";
import { makeSides } from "./sides.js";
import { Spotlight } from "./spotlight.js";
import { makeStanding } from "./standing.js";
import { Store } from "./store.js";
import { Tabs } from "./tabs.js";
import { makeWhy } from "./why-tab.js";
import { makeWords } from "./words.js";
import "./playground.css";

/** @import { Problem } from "./protocol.js" */
/** @import { Work } from "./work.js" */

const WELCOMED = "dolduk.welcomed";

/** Once the page has started, this asks the interpreter for all its messages again, in the new language. */
let onLanguageChange = () => {};

function makeWelcome() {
  /** @param {boolean} shown */
  const show = (shown) => {
    byId("welcome").hidden = !shown;
    byId("help").setAttribute("aria-expanded", String(shown));
    if (!shown) withStorage((storage) => storage.setItem(WELCOMED, "yes"));
  };
  show(!withStorage((storage) => storage.getItem(WELCOMED)));
  // The welcome is short on a small screen, and on a page that was written for one particular program, so that the
  // board is in sight at once.
  byId("welcome").classList.toggle("brief", Boolean(DATA.opening) || innerWidth < 860 || innerHeight < 520);
  onPress("help", () => {
    const isBrief = byId("welcome").classList.contains("brief");
    byId("welcome").classList.remove("brief");
    show(isBrief || byId("welcome").hidden === true);
  });
  onPress("dismiss", () => show(false));
}

async function start() {
  const store = new Store();
  const session = new Session(store.resume());
  const editor = new Editor(session);
  const opponent = new Opponent(session);
  const entry = new MoveEntry(session, opponent);
  const spotlight = new Spotlight(new GameBoard(session, entry), editor);
  const tabs = new Tabs();
  makeStanding(session, opponent, entry);
  makeWords(session, entry);
  makeSides(session, entry);
  makeControls(session, editor, opponent, entry);
  makeMoveList(session);
  makeSettings(session, opponent);
  makeSaver(session);
  tabs.changed.listen(() => spotlight.rest({}));
  session.on("state", () => {
    const { state } = session;
    spotlight.rest({});
    if (state?.inTurn && tabs.shown !== "evaluate") tabs.show("debug");
    else if (state?.why && !state.why.misfit) tabs.interruptWith("why");
    else tabs.resume();
  });
  makeWhy(session, tabs, spotlight);
  makeDebugger(session, tabs, spotlight);
  makeEvaluator(session, tabs, spotlight);

  /**
   * @param {Work} work
   * @param {Problem[]} [warnings]
   */
  const switchTo = async (work, warnings) => {
    document.title = `${work.name} · Dolduk`;
    opponent.stop();
    editor.load(work.name, work.source);
    await session.load(work, warnings);
    editor.check();
  };
  const library = new Library(session, store, switchTo);
  makeQuestions(session, (work) => library.add(work));
  onLanguageChange = () => {
    library.list();
    session.translate();
    editor.check();
  };
  makeWelcome();
  byId("notice").hidden = true;
  byId("page").hidden = false;
  await new Opener(session, library).openAddress();
  await session.whenLegal;
  performance.mark("ready");
}

makeLanguageSwitch("language", () => onLanguageChange());
makeThemeToggle("dark");
byId("needs").hidden = true;
prepareInterpreter().then((canRun) => {
  byId("starting").hidden = !canRun;
  byId("unsupported").hidden = canRun;
  return canRun ? start() : undefined;
});
