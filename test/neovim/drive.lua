-- Does what a user would: follows the manual's recipe, waits for a diagnostic, picks the first code action at it, and saves.
local recipe = vim.fn.has('nvim-0.11') == 1 and vim.env.NEWER_RECIPE or vim.env.OLDER_RECIPE
loadstring(recipe)()
vim.cmd('edit main.tf')

local function drift()
  return vim.tbl_filter(function(diagnostic)
    return diagnostic.code == 'capacity-drift'
  end, vim.diagnostic.get(0))[1]
end

assert(vim.wait(30000, drift), 'no diagnostic came')
io.stdout:write(drift().message)
vim.api.nvim_win_set_cursor(0, { drift().lnum + 1, drift().col })

vim.ui.select = function(items, _, choose)
  choose(items[1])
end
vim.lsp.buf.code_action()
assert(vim.wait(30000, function()
  return not drift()
end), 'the diagnostic stayed')
vim.cmd('write')
