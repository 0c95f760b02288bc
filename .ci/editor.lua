-- Tests the language server with Neovim's own client, which opens a file and applies the edits that the server sends.
local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

-- Waits until the buffer has exactly `count` diagnostics, and returns them.
local function wait_for(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == count end), "expected " .. count .. " diagnostics")
  return vim.diagnostic.get(0)
end

local function drive()
  vim.api.nvim_buf_set_name(0, vim.fn.tempname() .. ".hb")
  local answer = 'value(prompt = "é 🌳 𝔸"): '
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { "let $top = (r, r)", "puzzle fork {", "position:b $top", answer .. "7/8", "}" })
  local client = vim.lsp.start_client({ cmd = { os.getenv("HACKENBUSH"), "lsp" } })
  vim.lsp.buf_attach_client(0, client)

  -- Sends a `textDocument/` request about one position, and returns its result.
  local function ask(method, line, character)
    local place = { line = line, character = character }
    local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = place, range = { start = place, ["end"] = place } }
    return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 30000)[client].result
  end

  local wrong = wait_for(1)[1]
  assert(lines()[wrong.lnum + 1]:sub(wrong.col + 1, wrong.end_col) == "7/8", "the error is not under the answer")
  assert(ask("hover", 2, 9).contents.value:find("1/4", 1, true), "hover")
  assert(ask("definition", 2, 13).range.start.line == 0, "definition")
  assert(ask("completion", 2, 13)[1].label == "$top", "completion")
  assert(ask("documentSymbol", 0, 0)[2].name == "fork", "outline")

  vim.lsp.util.apply_workspace_edit(ask("codeAction", 3, 0)[1].edit, "utf-16")
  assert(lines()[4] == answer .. "1/4", "quick fix gave " .. lines()[4])
  wait_for(0)

  vim.lsp.util.apply_text_edits(ask("formatting", 0, 0), vim.api.nvim_get_current_buf(), "utf-16")
  assert(lines()[4] == "  position: b $top", "formatting gave " .. table.concat(lines(), "\n"))

  vim.api.nvim_buf_set_lines(0, 3, 4, true, { "  position: b $tpo" })
  assert(wait_for(1)[1].message:find("did you mean `$top`", 1, true), "diagnostics as one types")
end

local passed, why = pcall(drive)
io.stdout:write(passed and "editor: 1 passed, 0 failed\n" or ("editor: " .. tostring(why) .. "\n"))
vim.cmd(passed and "qall!" or "cquit")
