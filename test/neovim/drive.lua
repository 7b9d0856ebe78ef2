-- Does what a user would: waits for a diagnostic, picks the first code action at it, and saves.
local client = vim.lsp.start_client({
  name = 'tf-lifeguard',
  cmd = { vim.env.NODE, vim.env.SERVER, 'lsp', '--stdio' },
  root_dir = vim.fn.getcwd(),
})
vim.lsp.buf_attach_client(0, client)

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
