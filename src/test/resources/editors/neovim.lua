-- Edits a program through Neovim's own commands. NeovimTest runs it in an empty folder, with the settings as its argument.
vim.cmd("filetype on")
dofile(arg[1])

local PATIENCE = 60000

local function await(what, test)
  assert(vim.wait(PATIENCE, test, 20), what .. " did not happen:\n" .. table.concat(vim.fn.getline(1, "$"), "\n"))
end

local function await_line(number, text)
  await("the line " .. text, function()
    return vim.fn.getline(number) == text
  end)
end

local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\V" .. text) > 0, text)
end

vim.fn.writefile({ "잡기(X)", "  move r to X" }, "lib.rule")
vim.fn.writefile({
  'use "lib.rule"',
  "MOVE:",
  "get r(a,b)",
  "move p to r(a,b)",
  "rif<Non z-reACT(q)i>{call 잡기(reACT(q)i)}",
  'display "😀 돌",COUTN(ALL(p))',
  "change (q, p)",
  "goto MOVE",
}, "game.rule")
vim.cmd.edit("game.rule")
local game = vim.api.nvim_get_current_buf()

await("a diagnostic", function()
  return #vim.diagnostic.get(game) == 1
end)
local error = vim.diagnostic.get(game)[1]
assert(vim.fn.getline(error.lnum + 1):sub(error.col + 1, error.end_col) == "COUTN", vim.inspect(error))

go_to("COUTN")
vim.lsp.buf.code_action({ apply = true })
await_line(6, 'display "😀 돌",COUNT(ALL(p))')
await("the end of the diagnostic", function()
  return #vim.diagnostic.get(game) == 0
end)

vim.lsp.buf.format({ timeout_ms = PATIENCE })
await_line(5, "  rif < Non z-reACT(q)i > { call 잡기(reACT(q)i) }")

go_to("잡기")
await("a colour", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos() or {})[1]
  return token ~= nil and token.type == "function"
end)

go_to("reACT")
vim.lsp.buf.hover()
await("a hover", function()
  return vim.b[game].lsp_floating_preview ~= nil
end)
local popup = vim.api.nvim_win_get_buf(vim.b[game].lsp_floating_preview)
assert(vim.fn.getbufline(popup, 1)[1]:find("the liberties of", 1, true), vim.inspect(vim.fn.getbufline(popup, 1, "$")))

vim.lsp.buf.document_symbol()
await("an outline", function()
  return #vim.fn.getloclist(0) == 1 and vim.fn.getloclist(0)[1].text:find("MOVE") ~= nil
end)
vim.cmd.lclose()

local client = vim.lsp.get_clients({ bufnr = game })[1]
go_to("goto \\zsMOVE")
local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
local offered = client:request_sync("textDocument/completion", place, PATIENCE, game).result
assert(#offered == 1 and offered[1].label == "MOVE", vim.inspect(offered))

go_to("잡기")
vim.lsp.buf.rename("따내기")
await_line(5, "  rif < Non z-reACT(q)i > { call 따내기(reACT(q)i) }")

go_to("따내기")
vim.lsp.buf.definition()
await_line(1, "따내기(X)")
assert(vim.fn.expand("%:t") == "lib.rule")

local server = vim.api.nvim_get_proc_children(vim.fn.getpid())[1]
client:stop()
await("the server's exit", function()
  return vim.uv.kill(server, 0) == nil
end)
print("all steps passed")
