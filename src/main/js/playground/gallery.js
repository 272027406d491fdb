// The gallery offers each shipped game that takes moves, with a picture and a one-line description.

import { worded } from "../shared/board/look.js";
import { byId, html, setChildren } from "../shared/dom.js";
import { dialog, onPress } from "./forms.js";
import { DATA } from "./protocol.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Exhibit } from "./protocol.js" */

/** @param {Exhibit} exhibit */
export const titleOf = ({ game, shape }) => worded(shape.look.title) || game;

/** @param {(game: string) => void} onChoose */
export function makeGallery(onChoose) {
  /** @param {Exhibit} exhibit */
  const card = (exhibit) => {
    const { game, shape, scene } = exhibit;
    const words = [html("b", {}, titleOf(exhibit)), html("span", {}, worded(shape.look.about))];
    const button = html("button", { "data-game": game }, thumbnail(shape, scene), ...words);
    button.onclick = () => {
      dialog("gallery").close();
      onChoose(game);
    };
    return button;
  };
  // The pictures are drawn only when they are wanted, so that the page starts sooner.
  onPress("show-gallery", () => {
    setChildren(byId("exhibits"), DATA.gallery.filter(({ takesMoves }) => takesMoves).map(card));
    dialog("gallery").showModal();
  });
}
