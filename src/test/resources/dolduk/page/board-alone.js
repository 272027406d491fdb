// Puts the board where BoardModuleTest can reach it.
import { Board } from "./board.js";

globalThis.Board = Board;
