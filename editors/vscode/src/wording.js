// These are all the extension's own messages, apart from those in package.json.

export const WORDS = {
  /** @param {string} setting */
  noDolduk: (setting) =>
    `Dolduk was not found as "${setting}". Set dolduk.path to the dolduk script or to dolduk.jar. Until then there are colours, but no checking or debugging.`,
  noJava: "Java was not found, and dolduk.jar needs it. Install JDK 17 or later, or set JAVA_HOME.",
  /** @param {string} command */
  didNotStart: (command) => `"${command}" did not start. It may be an older Dolduk, or lack Java.`,
  showOutput: "Show what it said",
  openSetting: "Open the setting",
  noRuleFile: "Open the .rule file that you want to debug.",
  unsaved: "Save this program as a .rule file before you debug it.",
  chooseRecord: "Debug with this record",

  board: "Board",
  sets: "Sets of points",
  clickToPlay: "Click a point to play it.",
  clickNextPart: "Choose the move's next part. Esc starts again.",
  ended: "The session has ended.",
  /** @type {(register: string, member: string) => string} */
  member: (register, member) => `${register} ${member}`,
  /** @type {(name: string, points: string[]) => string} */
  lit: (name, points) => `${name} = {${points.join(" ")}}`,
};
