-- Runs the tests against whichever copy of the module `require` finds: luajit run.lua [LuaUnit's options]
-- EIGHTWAY_SCENE is the path of examples/scenes/bindings.json, and EIGHTWAY_HASH what the command prints for it.
local folder = arg[0]:match("^(.*[/\\])") or "./"
package.path = package.path .. ";" .. folder .. "?.lua"
local lu = require("luaunit")

local suites = {}
for _, name in ipairs({ "actors", "controls", "faults", "features", "level", "scene", "tiled", "world" }) do
    local suite = {}
    for behaviour, test in pairs(require("test_" .. name)) do
        suite["test_" .. behaviour] = test
    end
    suites[#suites + 1] = { name, suite }
end
local runner = lu.LuaUnit.new()
runner:setOutputType("text")
os.exit(runner:runSuiteByInstances(suites, unpack(arg)) == 0 and runner.result.runCount > 0, true)
