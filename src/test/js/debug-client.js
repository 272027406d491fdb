// This module plays the editor in a debug session. It runs VS Code's test client against a new `dolduk dap` process.
// It takes the build from CLASSPATH, or else target/dolduk.jar.

import { DebugClient } from "@vscode/debugadapter-testsupport";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export class Editor extends DebugClient {
  /** This collects everything that the adapter has sent to the debug console. */
  output = "";
  /** @type {any} The latest `dolduk/board` event. */
  board;
  /** @type {Buffer[]} */
  stdout = [];
  stderr = "";

  /** @param {import("node:test").TestContext} test */
  constructor(test) {
    super("java", "", "dolduk");
    this.defaultTimeout = 120_000;
    const java = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, "bin", "java") : "java";
    const env = { CLASSPATH: "target/dolduk.jar", ...process.env };
    const options = ["-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
    this.server = spawn(java, [...options, "dolduk.app.cli.Main", "dap"], { env });
    this.exit = once(this.server, "close").then(([code]) => code);
    this.server.stdout.on("data", (bytes) => this.stdout.push(bytes));
    this.server.stderr.on("data", (bytes) => (this.stderr += bytes));
    this.connect(this.server.stdout, this.server.stdin);
    this.on("output", (event) => (this.output += event.body.output));
    this.on("dolduk/board", (event) => (this.board = event.body));
    test.after(() => this.server.kill());
  }

  /**
   * Waits for an event. The library's version leaves a timer running, which would keep Node.js from ending.
   * @param {string} name
   */
  async waitForEvent(name) {
    const [event] = await once(this, name, { signal: AbortSignal.timeout(this.defaultTimeout) });
    return event;
  }

  /**
   * Sends a request, and returns the body of its response.
   * @type {(command: string, args?: object) => Promise<any>}
   */
  ask = async (command, args = {}) => (await this.customRequest(command, { threadId: 1, ...args })).body;

  /**
   * Launches the program, and waits until the adapter is ready for breakpoints.
   * @param {object} configuration
   */
  async open(configuration) {
    await this.initializeRequest();
    await Promise.all([this.waitForEvent("initialized"), this.launchRequest(configuration)]);
  }

  /**
   * Sends a request that moves the game, and gives the stop with its innermost frame.
   * @type {(command: string, args?: object) => Promise<any>}
   */
  go = async (command, args) => {
    const [stopped] = await Promise.all([this.waitForEvent("stopped"), this.ask(command, args)]);
    return { ...(await this.ask("stackTrace")).stackFrames[0], ...stopped.body };
  };

  /** @type {(expression: string, context?: string, frameId?: number) => Promise<string>} */
  value = async (expression, context = "watch", frameId = undefined) =>
    (await this.ask("evaluate", { expression, context, frameId })).result;

  /**
   * Returns a scope's reference, and its variables by name.
   * @type {(name: string, frameId: number) => Promise<any>}
   */
  scope = async (name, frameId) => {
    const { scopes } = await this.ask("scopes", { frameId });
    const { variablesReference } = scopes.find((/** @type {any} */ scope) => scope.name === name);
    const { variables } = await this.ask("variables", { variablesReference });
    return { variablesReference, ...Object.fromEntries(variables.map((/** @type {any} */ v) => [v.name, v])) };
  };
}
